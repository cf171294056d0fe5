// Gives each marble an identity, so that it can be followed while keys and chains move it about.

import { type Board, ROWS } from './board';
import type { Marble } from './marble';

export interface Piece {
  id: number;
  marble: Marble;
}

/** A place on a board. `row` counts down from the pitch line, so the rows above the line are negative. */
export interface Place {
  column: number;
  row: number;
}

/** An id comes from the marble's place, so it is the same whenever it is made from the same board. */
export const piecesOf = ({ columns, cursor }: Board): Board<Piece> => ({
  cursor,
  columns: columns.map(({ marbles, above }, column) => ({
    marbles: marbles.map((marble, index) => ({ id: column * 2 * ROWS + ROWS + index - above, marble })),
    above,
  })),
});

/** Everything on a board, each with its place. */
export const placed = <Item>({ columns }: Board<Item>): (Place & { piece: Item })[] =>
  columns.flatMap(({ marbles, above }, column) =>
    marbles.map((piece, index) => ({ piece, column, row: index - above })),
  );
