import { clamp } from '../common/range';
import { type Bot, bot, PAUSE_MS, STEP_MS } from '../match/settings';
import { clearMs, pauseFor, stepFor } from './clear-time';
import type { Rating } from './estimator';
import { MODELS } from './model';
import { lookSeconds } from './play-stats';
import { interpolate, roundDelay, type Skill } from './scale';

/** The opponent for a player with no rating: the paper's A*, so slow that it needs about nine seconds for a clear. */
export const FIRST_OPPONENT = bot('paper@1000,6500');
/** An even opponent never has a shorter step delay than this. A stronger player gets a better planner instead. */
const FASTEST_MS = 200;

const roundPause = (ms: number): number => clamp(50 * Math.round(ms / 50), PAUSE_MS);

/**
 * The bot that should win half its rounds against a player, under the rule set of their skill. A player with no rating
 * yet gets FIRST_OPPONENT.
 */
export function evenOpponent(player: Skill | null): Bot {
  if (player === null) return FIRST_OPPONENT;
  const { clears, master } = MODELS[player.ruleset];
  const stepMs = roundDelay(player.evenMs);
  if (stepMs > STEP_MS.max) {
    const pauseMs = pauseFor(clears.paper, clearMs(clears.paper, { stepMs, pauseMs: 0 }), STEP_MS.max);
    return { ...bot('paper'), stepMs: STEP_MS.max, pauseMs: roundPause(pauseMs) };
  }
  if (stepMs >= FASTEST_MS) return { ...bot('paper'), stepMs };
  const masterMs = interpolate(master.evenMs, master.stepMs, player.evenMs);
  return { ...bot('master'), stepMs: Math.max(FASTEST_MS, roundDelay(masterMs)) };
}

/**
 * A bot that imitates a player: the paper's A* with the same even delay, and with a pause as close to the player's
 * looking time as that allows.
 */
export function botImitating({ evenMs, form, ruleset }: Rating): Bot {
  const { paper } = MODELS[ruleset].clears;
  const timeMs = clearMs(paper, { stepMs: evenMs, pauseMs: 0 });
  const pauses = { min: pauseFor(paper, timeMs, STEP_MS.max), max: pauseFor(paper, timeMs, FASTEST_MS) };
  const pauseMs = roundPause(clamp(1000 * lookSeconds(form), pauses));
  return { ...bot('paper'), stepMs: clamp(roundDelay(stepFor(paper, timeMs, pauseMs)), STEP_MS), pauseMs };
}
