import { clamp } from '../common/range';
import { type Bot, bot, PAUSE_MS, STEP_MS } from '../match/settings';
import type { Rating } from './estimator';
import { MODEL } from './model';
import { lookSeconds } from './play-stats';
import { interpolate, paperPauseFor, paperStepFor, roundDelay, type Skill } from './scale';

/** The opponent for a player with no rating: the paper's A*, at a pace that a beginner can beat. */
export const FIRST_OPPONENT = bot('paper@900,2500');
/** An even opponent never has a shorter step delay than this. A stronger player gets a better planner instead. */
const FASTEST_MS = 200;

const roundPause = (ms: number): number => clamp(50 * Math.round(ms / 50), PAUSE_MS);

/** The bot that should win half its rounds against a player, or FIRST_OPPONENT if the player has no rating yet. */
export function evenOpponent(player: Skill | null): Bot {
  if (player === null) return FIRST_OPPONENT;
  const stepMs = roundDelay(player.evenMs);
  if (stepMs > STEP_MS.max)
    return { ...bot('paper'), stepMs: STEP_MS.max, pauseMs: roundPause(paperPauseFor(stepMs, STEP_MS.max)) };
  if (stepMs >= FASTEST_MS) return { ...bot('paper'), stepMs };
  const masterMs = interpolate(MODEL.master.evenMs, MODEL.master.stepMs, player.evenMs);
  return { ...bot('master'), stepMs: Math.max(FASTEST_MS, roundDelay(masterMs)) };
}

/**
 * A bot that imitates a player: the paper's A* with the same even delay, and with a pause as close to the player's
 * looking time as that allows.
 */
export function botImitating({ evenMs, form }: Rating): Bot {
  const pauses = { min: paperPauseFor(evenMs, STEP_MS.max), max: paperPauseFor(evenMs, FASTEST_MS) };
  const pauseMs = roundPause(clamp(1000 * lookSeconds(form), pauses));
  return { ...bot('paper'), stepMs: clamp(roundDelay(paperStepFor(evenMs, pauseMs)), STEP_MS), pauseMs };
}
