// Boards whose marbles keep their identity, so that a view can move each one from frame to frame.
import { type Board, type Key, pitchLine, pressKey, ROWS } from './board';
import type { Marble } from './marble';
import { findRun, type Run } from './run';

export interface Piece {
  id: number;
  marble: Marble;
}

/** The board as these keys leave it. */
export function piecesAfter({ columns, cursor }: Board, keys = ''): Board<Piece> {
  const board = {
    cursor,
    columns: columns.map(({ marbles, above }, column) => ({
      marbles: marbles.map((marble, index) => ({ id: column * 2 * ROWS + ROWS + index - above, marble })),
      above,
    })),
  };
  for (const key of keys) pressKey(board, key as Key);
  return board;
}

export const marblesOf = ({ columns, cursor }: Board<Piece>): Board => ({
  columns: columns.map(({ marbles, above }) => ({ marbles: marbles.map(({ marble }) => marble), above })),
  cursor,
});

export const runOf = (board: Board<Piece>): Run | null =>
  findRun(pitchLine(board).map(({ marble }) => marble));
