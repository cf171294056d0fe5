// What a match does to a board. The tick plays a chain a link at a time; `resolveChain` plays it at once.
import { addMarble, type Board, type Cell, type End, MIN_COLUMN, pitchLine, removeMarble } from './board';
import type { Marble } from './marble';
import { findRun, type Run } from './run';
import { cellsRemoved } from './specials';

export interface Link {
  run: Run;
  /** Taken out in this order, so each index holds when its turn comes. */
  cells: Cell[];
  refills: { column: number; marble: Marble; end: End }[];
}

/** Takes a match off the board, in place, and tops up each short column from `deal`. */
export function resolveLink(board: Board, run: Run, deal: () => Marble): Link {
  const link: Link = { run, cells: cellsRemoved(board, run), refills: [] };
  for (const { column, index } of link.cells) removeMarble(board.columns[column], index);
  board.columns.forEach((stack, column) => {
    while (stack.marbles.length < MIN_COLUMN) {
      const marble = deal();
      link.refills.push({ column, marble, end: addMarble(stack, marble) });
    }
  });
  return link;
}

/** Plays out the match on the line and all that follows from it, in place, with nothing landing meanwhile. */
export function resolveChain(board: Board, deal: () => Marble): Link[] {
  const run = findRun(pitchLine(board));
  return run === null ? [] : [resolveLink(board, run, deal), ...resolveChain(board, deal)];
}
