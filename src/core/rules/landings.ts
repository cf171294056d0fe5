// Predicts what the incoming queue will do to a board if the player clears nothing.
import { addMarble, CELLS, copyBoard, countMarbles, type End, landingColumn } from './board';
import { loadOf } from './danger';
import type { Side } from './side';
import { STONE } from './specials';

/** How many incoming marbles will find no free cell. One is enough to lose the round. */
export const overflowOf = (side: Side): number => Math.max(0, loadOf(side) - CELLS);

/** Whether the board is full with more to land. This tells a loss by overflow from a loss on time. */
export const isSwamped = (side: Side): boolean => countMarbles(side.board) === CELLS && overflowOf(side) > 0;

/** For each column, how many of the incoming marbles will land at each end. */
export function landingsOf(side: Side): Record<End, number>[] {
  const board = copyBoard(side.board);
  const landings = board.columns.map(() => ({ top: 0, bottom: 0 }));
  for (let left = side.incoming.length - overflowOf(side); left > 0; left--) {
    const column = landingColumn(board);
    landings[column][addMarble(board.columns[column], STONE)]++;
  }
  return landings;
}
