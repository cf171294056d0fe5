// One scale of strength for people and bots. A player's "even delay" is the step delay at which the paper's A*, with no
// pause, wins half its rounds against them. Lower is stronger.
import { DEFAULT_DEPTH } from '../ai/plan';
import { findBot } from '../ai/roster';
import { clamp, type Range } from '../common/range';
import type { Bot } from '../match/settings';
import { CLEAR_TICKS, msToTicks, ticksToMs } from '../rules/timing';
import { MODEL, type Model } from './model';
import type { PlayStats } from './play-stats';

/** The range of even delays: from a key on every tick, to a player who all but stands still. */
export const EVEN_MS: Range = { min: ticksToMs(1), max: 10_000 };

export interface Skill {
  evenMs: number;
  /** The standard deviation of the logarithm of `evenMs`. */
  standardDeviation: number;
  /**
   * The logarithm of a ratio: the marbles that the player's clears remove and send, over those of someone who plans no
   * chains.
   */
  bursts: number;
}

/** The mean time that a chain takes. About one clear in eleven has a second link by luck. */
const CHAIN_MS = 1.09 * ticksToMs(CLEAR_TICKS);
/** The standard deviation of the marbles that one clear removes and sends, as a share of their mean. */
const YIELD_NOISE = 0.6;

/**
 * A bot's time from one run to the next. Its first key waits for the chain and the pause, or for its step delay if that
 * is longer.
 */
const clearMs = (keys: number, stepMs: number, pauseMs: number): number =>
  Math.max(stepMs, CHAIN_MS + pauseMs) + (keys - 1) * stepMs;

/** The step delay at which a clear of this many keys takes this long. */
const stepFor = (keys: number, timeMs: number, pauseMs: number): number =>
  Math.min(timeMs / keys, (timeMs - CHAIN_MS - pauseMs) / (keys - 1));

/** The step delay at which the paper's A*, with this pause, has this even delay. */
export function paperStepFor(evenMs: number, pauseMs: number): number {
  const keys = MODEL.keysAClear.paper;
  return stepFor(keys, clearMs(keys, evenMs, 0), pauseMs);
}

/** The pause with which the paper's A*, at this step delay, has this even delay. */
export function paperPauseFor(evenMs: number, stepMs: number): number {
  const keys = MODEL.keysAClear.paper;
  return clearMs(keys, evenMs, 0) - CHAIN_MS - (keys - 1) * stepMs;
}

/**
 * Estimates skill from statistics alone. A round is a race to clear and send marbles, so the estimate starts from the
 * time that a clear takes, and is stronger the more marbles a clear removes and sends.
 */
export function skillFromStats(stats: PlayStats, model: Model = MODEL): Skill {
  const seen = Math.log((stats.cleared + stats.sent) / stats.clears / model.plainYield);
  const luck = YIELD_NOISE ** 2 / stats.clears;
  // A few lucky chains are mostly discounted, and a habit of them is not.
  const bursts = (seen * seen ** 2) / (seen ** 2 + luck);
  const paceMs = stepFor(model.keysAClear.paper, ticksToMs(stats.ticks) / stats.clears, 0);
  const burstWorth = model.burstWorth - model.burstWorthByDelay * Math.log(Math.max(1, paceMs / 600));
  return {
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

/** Why a bot's even delay is not known, as a phrase such as "an outside bot". Returns null if it is known. */
export function whyOffScale({ name, depth, weight }: Bot, matchDepth: number): string | null {
  if (findBot(name) === undefined) return 'an outside bot';
  if ((depth ?? matchDepth) < DEFAULT_DEPTH) return 'a lowered depth cap';
  return weight === undefined ? null : 'a changed heuristic';
}

/** A bot's even delay. It is valid only for a bot for which `whyOffScale` returns null. */
export function evenDelayOf({ name, stepMs, pauseMs }: Bot): number {
  const planner = findBot(name)?.planner;
  if (planner === 'idle') return EVEN_MS.max;
  const { keysAClear, master } = MODEL;
  const keys = keysAClear[planner === 'exact' ? 'exact' : 'paper'];
  const paceMs = stepFor(keysAClear.paper, clearMs(keys, ticksToMs(msToTicks(stepMs)), pauseMs), 0);
  return planner === 'master' ? interpolate(master.stepMs, master.evenMs, paceMs) : paceMs;
}

/** How fast the log odds of winning a round change with the logarithm of the ratio of two even delays. */
export const slopeAt = ({ evenMs, bursts }: Skill, model: Model = MODEL): number =>
  model.slope * (evenMs / 600) ** model.slopeByDelay * Math.exp(-model.slopeByBursts * Math.max(0, bursts));

/**
 * A player's chance of winning a round against the even delay `againstMs`, counting a draw as half a win. Uncertainty
 * about the player's skill pulls it towards a half.
 */
export function chanceOf(player: Skill, againstMs: number, model: Model = MODEL): number {
  const slope = slopeAt(player, model);
  const blur = Math.sqrt(1 + (Math.PI / 8) * (slope * player.standardDeviation) ** 2);
  return 1 / (1 + (player.evenMs / againstMs) ** (slope / blur));
}

export const chanceAgainst = (player: Skill, opponent: Bot): number =>
  chanceOf(player, evenDelayOf(opponent));

/** Rounds a delay to 10 ms, which is one notch of the step delay's slider. */
export const roundDelay = (ms: number): number => 10 * Math.round(ms / 10);

/** The 95% interval of the even delay, rounded outward. */
export function intervalOf({ evenMs, standardDeviation }: Skill): [number, number] {
  const reach = Math.exp(1.96 * standardDeviation);
  const [low, high] = [evenMs / reach, evenMs * reach].map((end) => clamp(end, EVEN_MS));
  return [10 * Math.floor(low / 10), 10 * Math.ceil(high / 10)];
}
