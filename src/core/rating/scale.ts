// One scale for people and bots. An even delay is the step delay at which the paper's A*, with no pause, wins half its rounds.
import { DEFAULT_DEPTH } from '../ai/plan';
import { findBot } from '../ai/roster';
import { clamp, type Range } from '../common/range';
import type { Bot } from '../match/settings';
import { CLEAR_TICKS, msToTicks, ticksToMs } from '../rules/timing';
import { MODEL, type Model } from './model';
import type { PlayStats } from './play-stats';

/** From a key at every tick to a player who all but stands still. */
export const EVEN_MS: Range = { min: ticksToMs(1), max: 10_000 };

export interface Skill {
  evenMs: number;
  /** The standard deviation of its logarithm. */
  standardDeviation: number;
  /** The logarithm of the marbles that a clear moves, against someone who plans no chain. */
  bursts: number;
}

/** About one clear in eleven has a second link by luck. */
const CHAIN_MS = 1.09 * ticksToMs(CLEAR_TICKS);
/** The standard deviation of the marbles that one clear moves, as a share of their mean. */
const YIELD_NOISE = 0.6;

/** From one match to the next. The first key waits for the chain and the pause, or for its step if that is longer. */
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

/** A round is a race to move marbles, so play is worth its time for a clear, less what the clear moves. */
export function skillFromStats(play: PlayStats, model: Model = MODEL): Skill {
  const seen = Math.log((play.cleared + play.sent) / play.clears / model.plainYield);
  const luck = YIELD_NOISE ** 2 / play.clears;
  // A few lucky chains are mostly discounted, and a habit of them is not.
  const bursts = (seen * seen ** 2) / (seen ** 2 + luck);
  const paceMs = stepFor(model.keysAClear.paper, ticksToMs(play.ticks) / play.clears, 0);
  const burstWorth = model.burstWorth - model.burstWorthByDelay * Math.log(Math.max(1, paceMs / 600));
  return {
    evenMs: clamp(paceMs / Math.exp(bursts + burstWorth * Math.max(0, bursts) ** 2), EVEN_MS),
    standardDeviation: Math.sqrt(luck * (1 + 8 * Math.max(0, bursts))),
    bursts,
  };
}

/** Along straight lines through the points on log-log paper, and on beyond the ends. */
export function interpolate(from: readonly number[], to: readonly number[], value: number): number {
  const upper = from.findIndex((point, index) => index > 0 && (point >= value || index === from.length - 1));
  const share = Math.log(value / from[upper - 1]) / Math.log(from[upper] / from[upper - 1]);
  return to[upper - 1] * (to[upper] / to[upper - 1]) ** share;
}

/** What keeps a bot's even delay from being known, as in "… with an outside bot". Null if it is known. */
export function whyOffScale({ name, depth, weight }: Bot, matchDepth: number): string | null {
  if (findBot(name) === undefined) return 'an outside bot';
  if ((depth ?? matchDepth) < DEFAULT_DEPTH) return 'a lowered depth cap';
  return weight === undefined ? null : 'a changed heuristic';
}

/** Of a bot that is on the scale. */
export function evenDelayOf({ name, stepMs, pauseMs }: Bot): number {
  const planner = findBot(name)?.planner;
  if (planner === 'idle') return EVEN_MS.max;
  const { keysAClear, master } = MODEL;
  const keys = keysAClear[planner === 'exact' ? 'exact' : 'paper'];
  const paceMs = stepFor(keysAClear.paper, clearMs(keys, ticksToMs(msToTicks(stepMs)), pauseMs), 0);
  return planner === 'master' ? interpolate(master.stepMs, master.evenMs, paceMs) : paceMs;
}

/** How fast the log odds of a round change with the log of the ratio of two even delays. */
export const slopeAt = ({ evenMs, bursts }: Skill, model: Model = MODEL): number =>
  model.slope * (evenMs / 600) ** model.slopeByDelay * Math.exp(-model.slopeByBursts * Math.max(0, bursts));

/** Of winning a round against that even delay, with a draw as half. Doubt about the player pulls it toward a half. */
export function chanceOf(player: Skill, againstMs: number, model: Model = MODEL): number {
  const slope = slopeAt(player, model);
  const blur = Math.sqrt(1 + (Math.PI / 8) * (slope * player.standardDeviation) ** 2);
  return 1 / (1 + (player.evenMs / againstMs) ** (slope / blur));
}

export const chanceAgainst = (player: Skill, opponent: Bot): number =>
  chanceOf(player, evenDelayOf(opponent));

/** To the 10 ms that the step delay's slider has. */
export const roundDelay = (ms: number): number => 10 * Math.round(ms / 10);

/** The 95% interval of the even delay, rounded outward. */
export function intervalOf({ evenMs, standardDeviation }: Skill): [number, number] {
  const reach = Math.exp(1.96 * standardDeviation);
  const [low, high] = [evenMs / reach, evenMs * reach].map((end) => clamp(end, EVEN_MS));
  return [10 * Math.floor(low / 10), 10 * Math.ceil(high / 10)];
}
