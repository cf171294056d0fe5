// What a run scores, and what its removal does to a board. A round plays a chain one link at a time, with ticks in
// between. `resolveChain` takes the same two steps at once, for everything that looks ahead.

import { sumOf } from '../common/sum';
import { type Counter, counterAfterRun, FIRST_COUNTER, linkBonus, runAttack } from './attack';
import {
  addMarble,
  type Board,
  type Cell,
  copyBoard,
  type End,
  MIN_COLUMN,
  pitchLine,
  removeMarble,
} from './board';
import type { Marble } from './marble';
import { UNDEALT } from './marble';
import type { Ruleset } from './ruleset';
import { findRun, type Run } from './run';
import { cellsRemoved, stonesSent } from './specials';

/** All that decides what a run sends. A side of a round and a bot's view are both positions. */
export interface Position {
  board: Board;
  counter: Counter;
  ruleset: Ruleset;
}

/** One run of a chain, with its score. */
export interface ScoredLink {
  run: Run;
  /** Its number in the chain. The run that a key made is link 1. */
  link: number;
  /** The marbles that it sends. Stones are counted separately. */
  sent: number;
  stones: number;
  /** The counter as the run leaves it. */
  counter: Counter;
}

/** Scores the run on the pitch line as link number `link`. Returns null if the line has no run. */
export function scoreLink({ board, counter, ruleset }: Position, link: number): ScoredLink | null {
  const run = findRun(pitchLine(board));
  if (run === null) return null;
  const sent = runAttack(ruleset, run.size, counter.value) + linkBonus(link);
  return { run, link, sent, stones: stonesSent(board, run), counter: counterAfterRun(run, counter) };
}

/** All that some links send to the other board: marbles and stones together. */
export const totalSent = (links: readonly ScoredLink[]): number =>
  sumOf(links, ({ sent, stones }) => sent + stones);

interface Removal {
  /** The marbles are taken out in this order, so each index is right when its turn comes. */
  cells: Cell[];
  refills: { column: number; marble: Marble; end: End }[];
}

/** Takes a run off the board, in place, and tops up each short column with marbles from `deal`. */
export function removeRun(board: Board, run: Run, deal: () => Marble): Removal {
  const removal: Removal = { cells: cellsRemoved(board, run), refills: [] };
  for (const { column, index } of removal.cells) removeMarble(board.columns[column], index);
  board.columns.forEach((stack, column) => {
    while (stack.marbles.length < MIN_COLUMN) {
      const marble = deal();
      removal.refills.push({ column, marble, end: addMarble(stack, marble) });
    }
  });
  return removal;
}

/** The position of a board that comes by itself, such as a puzzle's. */
export const lonePosition = (board: Board): Position => ({
  board,
  counter: FIRST_COUNTER,
  ruleset: 'classic',
});

export interface ResolvedChain {
  /** Empty if the line had no run. */
  links: ScoredLink[];
  /** The first of those links, up to the moment that a refill reaches the line. They happen whatever is dealt. */
  sureLinks: ScoredLink[];
  /** The board and the counter as they stand afterwards. */
  board: Board;
  counter: Counter;
}

/**
 * Plays out the run on the line and all that follows from it, on a copy of the board. Nothing lands meanwhile, and
 * each refill is an undealt marble, which is part of no run.
 */
export function resolveChain({ board: start, counter, ruleset }: Position): ResolvedChain {
  const chain: ResolvedChain = { links: [], sureLinks: [], board: copyBoard(start), counter };
  const { links, sureLinks, board } = chain;
  for (;;) {
    const link = scoreLink({ board, counter: chain.counter, ruleset }, links.length + 1);
    if (link === null) return chain;
    if (sureLinks.length === links.length && !pitchLine(board).includes(UNDEALT)) sureLinks.push(link);
    links.push(link);
    chain.counter = link.counter;
    removeRun(board, link.run, () => UNDEALT);
  }
}
