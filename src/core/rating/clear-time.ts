// How a bot's step delay and pause add up to its time for a clear, and so to the pace that it really has.
import { DEFAULT_DEPTH } from '../ai/plan';
import { findBot, type Pace } from '../ai/roster';
import { formulaOf } from '../ai/tuning';
import type { Bot } from '../match/settings';
import type { Ruleset } from '../rules/ruleset';
import { msToTicks, ticksToMs } from '../rules/timing';
import { type ClearCost, MODELS } from './model';

/** The time from one run to the next. The first key waits for the chain and the pause, or for its step if that is longer. */
export const clearMs = ({ keys, chainMs }: ClearCost, { stepMs, pauseMs }: Pace): number =>
  Math.max(stepMs, chainMs + pauseMs) + (keys - 1) * stepMs;

/** The step delay at which a clear takes `timeMs`, with this pause. */
export const stepFor = ({ keys, chainMs }: ClearCost, timeMs: number, pauseMs = 0): number =>
  Math.min(timeMs / keys, (timeMs - chainMs - pauseMs) / (keys - 1));

/** The pause with which a clear takes `timeMs`, at this step delay. */
export const pauseFor = ({ keys, chainMs }: ClearCost, timeMs: number, stepMs: number): number =>
  timeMs - chainMs - (keys - 1) * stepMs;

/** A pace as it is played, in whole ticks. */
export const asPlayed = ({ stepMs, pauseMs }: Pace): Pace => ({
  stepMs: ticksToMs(msToTicks(stepMs)),
  pauseMs: ticksToMs(msToTicks(pauseMs)),
});

/** Why nobody knows what a bot's clears take, as a phrase such as "an outside bot". Returns null if it is known. */
export function whyUnmeasured(bot: Bot, matchDepth: number): string | null {
  if (findBot(bot.name) === undefined) return 'an outside bot';
  if ((bot.depth ?? matchDepth) < DEFAULT_DEPTH) return 'a lowered depth cap';
  return formulaOf(bot) === undefined ? null : 'a changed heuristic';
}

/** How many keys a bot presses in a second, counting its pauses and the time that it waits for its chains. */
export function describeKeyRate(bot: Bot, ruleset: Ruleset, matchDepth = DEFAULT_DEPTH): string {
  const planner = findBot(bot.name)?.planner;
  if (planner === 'idle') return 'no keys';
  const pace = asPlayed(bot);
  const format = (rate: number): string => `${rate.toFixed(rate < 1 ? 2 : 1)} keys/s`;
  if (planner === undefined || whyUnmeasured(bot, matchDepth) !== null)
    return `at most ${format(1000 / pace.stepMs)}`;
  const cost = MODELS[ruleset].clears[planner];
  return `about ${format((1000 * cost.keys) / clearMs(cost, pace))}`;
}
