// Measures a seat's habits in a round. causes.ts compares them to find what held the seat back.

import { longestChain } from '../ai/chains';
import type { GoalSize } from '../ai/plan';
import { solveShortest } from '../ai/shortest';
import { sumOf } from '../common/sum';
import type { Clear } from '../match/clears';
import { tallyOf } from '../match/tally';
import { type PlayStats, statsOfClears } from '../rating/play-stats';
import { runAttack } from '../rules/attack';
import { loadOf, roomAt } from '../rules/danger';
import type { Side } from '../rules/side';
import { type ScoredDecision, TOLERANCE } from './accuracy';

export interface Habits extends PlayStats {
  /** The mean time between keys on the way to a run. */
  gapTicks: number;
  /** Keys that moved nothing, or went beyond the fewest for such a run or chain. A sound set-up wastes none. */
  wasted: number;
  /** The time from the seat's last run, or from the start if it made none, to the end of the round. */
  droughtTicks: number;
  /** The counter's value at the end. */
  counter: number;
  /** The marbles that a five would have sent with that counter. */
  fiveSends: number;
  /** The free cells on the board at the end, less the marbles that were queued for it. */
  room: number;
}

/** The search for a shorter way to a chain uses brute force, so it goes no deeper than this many keys. */
const CHAIN_KEYS = 5;
const FEWEST_NODE_LIMIT = 20_000;

/** The fewest keys to a run of this size. It is null if the search gives up. */
const fewestToRun = ({ view, keys }: ScoredDecision, size: number): number | null =>
  solveShortest('exact', view.board, size as GoalSize, keys.length, FEWEST_NODE_LIMIT).keys?.length ?? null;

function fewestToChain({ view, keys }: ScoredDecision, links: number): number | null {
  for (let depth = 1; depth < keys.length && depth <= CHAIN_KEYS; depth++)
    if (longestChain(view.board, depth).links >= links) return depth;
  return null;
}

function wastedIn(decision: ScoredDecision): number {
  const { keys, blocked, outcome, loss } = decision;
  if (outcome === null || (loss ?? 0) < TOLERANCE) return blocked;
  const fewest =
    outcome.links > 1 ? fewestToChain(decision, outcome.links) : fewestToRun(decision, outcome.size);
  return Math.max(blocked, keys.length - (fewest ?? keys.length));
}

export function habitsOf(
  clears: readonly Clear[],
  decisions: readonly ScoredDecision[],
  side: Side,
  ticks: number,
): Habits {
  const { counter, ruleset } = side;
  const stats = statsOfClears(clears);
  const gaps = sumOf(decisions, ({ keys }) => keys.length - 1);
  return {
    ...stats,
    keys: tallyOf(clears).keys,
    gapTicks: sumOf(decisions, ({ view, lastTick }) => lastTick - view.tick) / Math.max(1, gaps),
    wasted: sumOf(decisions, wastedIn),
    droughtTicks: ticks - stats.ticks,
    counter: counter.value,
    fiveSends: runAttack(ruleset, 5, counter.value),
    room: roomAt(loadOf(side)),
  };
}
