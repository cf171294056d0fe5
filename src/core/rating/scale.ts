// One scale of strength for people and bots. A player's "even delay" is the step delay at which the paper's A*, with no
// pause, wins half its rounds against them. Lower is stronger.
import { plannerOf } from '../ai/roster';
import { clamp, type Range } from '../common/range';
import type { Bot } from '../match/settings';
import type { Ruleset } from '../rules/ruleset';
import { ticksToMs } from '../rules/timing';
import { asPlayed, clearMs, stepFor } from './clear-time';
import { MODELS, type Model } from './model';
import type { PlayStats } from './play-stats';

/** The range of even delays: from a key on every tick, to a player who all but stands still. */
export const EVEN_MS: Range = { min: ticksToMs(1), max: 10_000 };

export interface Skill {
  /** The rule set that `evenMs` holds for. Chains are worth more under Classic, so it matters to those who build them. */
  ruleset: Ruleset;
  evenMs: number;
  /** The standard deviation of the logarithm of `evenMs`. */
  standardDeviation: number;
  /**
   * The logarithm of a ratio: the marbles that the player's clears remove and send, over those of someone who plans no
   * chains.
   */
  bursts: number;
}

/** The standard deviation of the marbles that one clear removes and sends, as a share of their mean. */
const YIELD_NOISE = 0.6;
/**
 * How many keys a clear needs is mostly the luck of the board. So a player's keys are averaged with those of this many
 * usual clears, and it takes a few rounds before a habit of wasting or saving keys counts in full.
 */
const USUAL_CLEARS = 30;
/** The worth of a burst falls over this range of paces. No stand-in is slower, so the fit says nothing beyond it. */
const BURST_PACES_MS: Range = { min: 600, max: 3600 };

/**
 * Estimates skill from statistics alone. A round is a race to clear and send marbles, so the estimate starts from the
 * time that a clear takes, and is stronger the more marbles a clear removes and sends.
 */
export function skillFromStats(stats: PlayStats, ruleset: Ruleset, model: Model = MODELS[ruleset]): Skill {
  const { clears, keys, ticks, lookTicks, cleared, sent } = stats;
  const seen = Math.log((cleared + sent) / clears / model.plainYield);
  const luck = YIELD_NOISE ** 2 / clears;
  // A few lucky chains are mostly discounted, and a habit of them is not.
  const bursts = (seen * seen ** 2) / (seen ** 2 + luck);
  const keysAClear = (keys + USUAL_CLEARS * model.clears.paper.keys) / (clears + USUAL_CLEARS);
  const clearTicks = lookTicks / clears + (keysAClear * (ticks - lookTicks)) / keys;
  const paceMs = stepFor(model.clears.paper, ticksToMs(clearTicks));
  const burstWorth =
    model.burstWorth - model.burstWorthByDelay * Math.log(clamp(paceMs, BURST_PACES_MS) / BURST_PACES_MS.min);
  return {
    ruleset,
    evenMs: clamp(paceMs / Math.exp(bursts + burstWorth * Math.max(0, bursts) ** 2), EVEN_MS),
    standardDeviation: Math.sqrt(luck * (1 + 8 * Math.max(0, bursts))),
    bursts,
  };
}

/** Interpolates linearly on log-log axes between the points (from[i], to[i]), and extrapolates beyond the ends. */
export function interpolate(from: readonly number[], to: readonly number[], value: number): number {
  const upper = from.findIndex((point, index) => index > 0 && (point >= value || index === from.length - 1));
  const share = Math.log(value / from[upper - 1]) / Math.log(from[upper] / from[upper - 1]);
  return to[upper - 1] * (to[upper] / to[upper - 1]) ** share;
}

/** A bot's even delay. It is valid only for a bot for which `whyUnmeasured` returns null. */
export function evenDelayOf(bot: Bot, ruleset: Ruleset): number {
  const planner = plannerOf(bot.name);
  if (planner === 'idle') return EVEN_MS.max;
  const { clears, master } = MODELS[ruleset];
  const timeMs = clearMs(clears[planner], asPlayed(bot));
  if (planner !== 'master') return stepFor(clears.paper, timeMs);
  return interpolate(master.stepMs, master.evenMs, stepFor(clears.master, timeMs));
}

/** How fast the log odds of winning a round change with the logarithm of the ratio of two even delays. */
export const slopeAt = ({ evenMs, bursts, ruleset }: Skill, model: Model = MODELS[ruleset]): number =>
  model.slope * (evenMs / 600) ** model.slopeByDelay * Math.exp(-model.slopeByBursts * Math.max(0, bursts));

/**
 * A player's chance of winning a round against the even delay `againstMs`, counting a draw as half a win. Uncertainty
 * about the player's skill pulls it towards a half.
 */
export function chanceOf(player: Skill, againstMs: number, model: Model = MODELS[player.ruleset]): number {
  const slope = slopeAt(player, model);
  const blur = Math.sqrt(1 + (Math.PI / 8) * (slope * player.standardDeviation) ** 2);
  return 1 / (1 + (player.evenMs / againstMs) ** (slope / blur));
}

export const chanceAgainst = (player: Skill, opponent: Bot): number =>
  chanceOf(player, evenDelayOf(opponent, player.ruleset));

/** Rounds a delay to 10 ms, because no estimate is finer than that. */
export const roundDelay = (ms: number): number => 10 * Math.round(ms / 10);

/** The 95% interval of the even delay, rounded outward. */
export function intervalOf({ evenMs, standardDeviation }: Skill): [number, number] {
  const reach = Math.exp(1.96 * standardDeviation);
  const [low, high] = [evenMs / reach, evenMs * reach].map((end) => clamp(end, EVEN_MS));
  return [10 * Math.floor(low / 10), 10 * Math.ceil(high / 10)];
}
