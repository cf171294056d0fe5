import { COUNTER_MAX } from '../../src/core/rules/attack';
import { type Column, countBelow, MIN_COLUMN, pitchLine, REACH } from '../../src/core/rules/board';
import type { Round } from '../../src/core/rules/round';
import { findRun } from '../../src/core/rules/run';

function isSound(column: Column): boolean {
  const fits = (count: number): boolean => count >= 0 && count <= REACH;
  return (
    fits(column.above) &&
    fits(countBelow(column)) &&
    column.marbles.length >= MIN_COLUMN &&
    column.marbles.every(Boolean)
  );
}

/** Describes the first invariant that the round breaks between ticks, or returns null if all of them hold. */
export function brokenInvariant({ sides, tick }: Round): string | null {
  for (const { board, clearing, counter, incoming } of sides) {
    const unsound = board.columns.findIndex((column) => !isSound(column));
    if (unsound >= 0) return `column ${unsound + 1} is broken or off the line`;
    if (board.columns[board.cursor] === undefined) return 'the cursor is off the board';
    if ((findRun(pitchLine(board)) === null) !== (clearing === null))
      return 'a run and its clearing disagree';
    if (clearing !== null && clearing.until < tick) return 'a clear is overdue';
    if (counter.value < 1 || counter.value > COUNTER_MAX) return 'the counter is out of range';
    if (incoming.some(({ due }, index) => due > (incoming[index + 1]?.due ?? due)))
      return 'the queue is out of order';
  }
  return null;
}
