import type { ComponentChildren, JSX } from 'preact';
import { type Board, boardAfter, pitchLine, REACH, ROWS } from '../../../core/rules/board';
import type { Marble } from '../../../core/rules/marble';
import { findRun } from '../../../core/rules/run';
import { describeLine, MarbleIcon } from '../marble';
import './board-diagram.css';

interface Props {
  board: Board;
  /** The board is shown as these keys leave it. When they change, each marble rolls to its new place. */
  keys?: string;
  /** How many rows to show on each side of the line. */
  reach?: number;
  /** Content to lay over the board's rows and columns. */
  children?: ComponentChildren;
}

/** A marble that keeps its identity, and so its element, wherever keys move it. */
interface Piece {
  id: number;
  marble: Marble;
}

const piecesOf = ({ columns, cursor }: Board): Board<Piece> => ({
  cursor,
  columns: columns.map(({ marbles, above }, column) => ({
    marbles: marbles.map((marble, index) => ({ id: column * 2 * ROWS + ROWS + index - above, marble })),
    above,
  })),
});

/** A picture of a board made of HTML elements, for screens that scroll. A board in play is drawn by the scene. */
export function BoardDiagram({ board: start, keys = '', reach = REACH, children }: Props): JSX.Element {
  const board = boardAfter(start, keys);
  const pieces = boardAfter(piecesOf(start), keys);
  const run = findRun(pitchLine(board));
  const inRun = run === null ? [] : pitchLine(pieces).slice(run.start, run.start + run.size);
  // The marbles are sorted by id, because an element that changed its order in the document would not animate.
  const placed = pieces.columns
    .flatMap(({ marbles, above }, column) =>
      marbles.map((piece, index) => ({ piece, column, row: index - above })),
    )
    .sort((a, b) => a.piece.id - b.piece.id);
  return (
    <div class="diagram" style={{ '--reach': reach, '--cursor': board.cursor }}>
      <div class="diagram-bed" role="img" aria-label={describeLine(board)}>
        {board.columns.map((_, column) => (
          <div key={column} class="diagram-groove" />
        ))}
        {placed.map(({ piece, column, row }) => (
          <span
            key={piece.id}
            class={`piece ${inRun.includes(piece) ? 'matched' : ''}`}
            style={{ '--column': column, '--row': row }}
          >
            <MarbleIcon marble={piece.marble} />
          </span>
        ))}
      </div>
      <div class="diagram-line" />
      <div class="diagram-cursor" />
      {children && <div class="board-overlay">{children}</div>}
    </div>
  );
}
