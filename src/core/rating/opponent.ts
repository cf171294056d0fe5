import { clamp } from '../common/range';
import { type Bot, bot, PAUSE_MS, STEP_MS } from '../match/settings';
import type { Rating } from './estimator';
import { MODEL } from './model';
import { lookSeconds } from './play-stats';
import { interpolate, paperPauseFor, paperStepFor, roundDelay, type Skill } from './scale';

/** The paper's A* at a pace that a beginner can beat. */
export const FIRST_OPPONENT = bot('paper@900,2500');
/** An even opponent never presses faster than this. It plans better instead. */
const FASTEST_MS = 200;

const roundPause = (ms: number): number => clamp(50 * Math.round(ms / 50), PAUSE_MS);

/** The bot that is even with a player, or a first visit's for one who has no standing yet. */
export function evenOpponent(player: Skill | null): Bot {
  if (player === null) return FIRST_OPPONENT;
  const stepMs = roundDelay(player.evenMs);
  if (stepMs > STEP_MS.max)
    return { ...bot('paper'), stepMs: STEP_MS.max, pauseMs: roundPause(paperPauseFor(stepMs, STEP_MS.max)) };
  if (stepMs >= FASTEST_MS) return { ...bot('paper'), stepMs };
  const masterMs = interpolate(MODEL.master.evenMs, MODEL.master.stepMs, player.evenMs);
  return { ...bot('master'), stepMs: Math.max(FASTEST_MS, roundDelay(masterMs)) };
}

/** A model of a player: the paper's A*, with their looking time as far as their even delay leaves room for it. */
export function likenessOf({ evenMs, form }: Rating): Bot {
  const pauses = { min: paperPauseFor(evenMs, STEP_MS.max), max: paperPauseFor(evenMs, FASTEST_MS) };
  const pauseMs = roundPause(clamp(1000 * lookSeconds(form), pauses));
  return { ...bot('paper'), stepMs: clamp(roundDelay(paperStepFor(evenMs, pauseMs)), STEP_MS), pauseMs };
}
