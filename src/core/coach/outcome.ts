// What some keys are sure to do on a board, by the real rules.

import { describeGoal, type GoalSize } from '../ai/plan';
import { copyBoard, type Key, pitchLine, pressKey } from '../rules/board';
import { type Position, resolveChain, type ScoredLink, totalSent } from '../rules/chain';
import { findRun } from '../rules/run';

/** A summary of one chain: a run, and the links that follow it. */
export interface Outcome {
  /** The size of the first run. */
  size: number;
  links: number;
  /** The marbles sent, including stones. */
  sent: number;
  fives: number;
  /** The counter's value after the chain. */
  counter: number;
}

/** A run's size as a word, such as "three". */
export const sizeName = ({ size }: { size: number }): string => describeGoal(size as GoalSize).toLowerCase();

/** Sums up the links of one chain. Returns null if there are none. */
export function outcomeOfChain(links: readonly ScoredLink[]): Outcome | null {
  const last = links.at(-1);
  if (last === undefined) return null;
  return {
    size: links[0].run.size,
    links: links.length,
    sent: totalSent(links),
    fives: links.filter(({ run }) => run.size === 5).length,
    counter: last.counter.value,
  };
}

/**
 * What these keys do whatever is dealt. Returns null unless every key moves something, and the last one makes the
 * first run.
 */
export function sureOutcome(start: Position, keys: string): Outcome | null {
  const board = copyBoard(start.board);
  for (const key of keys) if (findRun(pitchLine(board)) !== null || !pressKey(board, key as Key)) return null;
  return outcomeOfChain(resolveChain({ ...start, board }).sureLinks);
}
