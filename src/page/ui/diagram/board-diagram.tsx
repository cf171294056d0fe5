import type { ComponentChildren, JSX } from 'preact';
import type { Mark } from '../../../core/coach/trace';
import { type Board, boardAfter, pitchLine, REACH } from '../../../core/rules/board';
import { type Piece, type Place, piecesOf, placed } from '../../../core/rules/pieces';
import { findRun } from '../../../core/rules/run';
import { linkColour } from '../../scene/art';
import { describeLine, MarbleIcon } from '../marble';
import './board-diagram.css';

interface Props {
  board: Board;
  /** The board is shown as these keys leave it. When they change, each marble rolls to its new place. */
  keys?: string;
  /** How many rows to show on each side of the line. */
  reach?: number;
  /** The overlay of a chain, on the board as it is shown. */
  marks?: readonly Mark[];
  /** Marbles to put a ring round, on the board as it is shown. */
  ringed?: readonly Place[];
  /** Content to lay over the board's rows and columns. */
  children?: ComponentChildren;
}

function Marks({ marks }: { marks: readonly Mark[] }): JSX.Element {
  return (
    <div class="board-overlay" aria-hidden="true">
      {marks.map(({ column, row, link, falls }) => (
        <span
          key={`${column} ${row}`}
          class={`piece link-mark ${falls ? (row < 0 ? 'falls' : 'falls rises') : ''}`}
          style={{ '--column': column, '--row': row, '--link': linkColour(link) }}
          data-link={link}
        />
      ))}
    </div>
  );
}

/** A picture of a board made of HTML elements, for screens that scroll. A board in play is drawn by the scene. */
export function BoardDiagram({
  board: start,
  keys = '',
  reach = REACH,
  marks,
  ringed = [],
  children,
}: Props): JSX.Element {
  const board = boardAfter(start, keys);
  const pieces = boardAfter(piecesOf(start), keys);
  const run = findRun(pitchLine(board));
  const inRun = run === null ? [] : pitchLine(pieces).slice(run.start, run.start + run.size);
  // The marbles are sorted by id, because an element that changed its order in the document would not animate.
  const inOrder = placed(pieces).sort((a, b) => a.piece.id - b.piece.id);
  const classOf = (piece: Piece, column: number, row: number): string => {
    if (marks === undefined) return inRun.includes(piece) ? 'matched' : '';
    return marks.some((mark) => mark.column === column && mark.row === row) ? '' : 'dimmed';
  };
  return (
    <div class="diagram" style={{ '--reach': reach, '--cursor': board.cursor }}>
      <div class="diagram-bed" role="img" aria-label={describeLine(board)}>
        {board.columns.map((_, column) => (
          <div key={column} class="diagram-groove" />
        ))}
        {inOrder.map(({ piece, column, row }) => (
          <span
            key={piece.id}
            class={`piece ${classOf(piece, column, row)}`}
            style={{ '--column': column, '--row': row }}
          >
            <MarbleIcon marble={piece.marble} />
          </span>
        ))}
      </div>
      <div class="diagram-line" />
      {marks ? (
        <Marks marks={marks.filter(({ row }) => Math.abs(row) <= reach)} />
      ) : (
        <div class="diagram-cursor" />
      )}
      {ringed.length > 0 && (
        <div class="board-overlay">
          {ringed.map(({ column, row }) => (
            <span key={column} class="piece ringed" style={{ '--column': column, '--row': row }} />
          ))}
        </div>
      )}
      {children && <div class="board-overlay">{children}</div>}
    </div>
  );
}
