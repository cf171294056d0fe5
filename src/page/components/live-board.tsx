import type { ComponentChildren, JSX } from 'preact';
import { type Board, pitchLine, REACH } from '../../core/rules/board';
import { type Piece, runOf } from '../../core/rules/pieces';
import { MarbleIcon, marbleName } from './marble';

interface Props {
  board: Board<Piece>;
  /** Rows to show on each side of the line. */
  reach?: number;
  /** Laid over the rows and columns. */
  children?: ComponentChildren;
}

/** A board in the page's own elements. Each marble rolls from where it was to where it is. */
export function LiveBoard({ board, reach = REACH, children }: Props): JSX.Element {
  const run = runOf(board);
  const line = pitchLine(board);
  const matched = run === null ? [] : line.slice(run.start, run.start + run.size);
  // An element that changed its place in the document would not animate.
  const placed = board.columns
    .flatMap(({ marbles, above }, column) =>
      marbles.map((piece, index) => ({ piece, column, row: index - above })),
    )
    .sort((a, b) => a.piece.id - b.piece.id);
  const label = `Pitch line: ${line.map(({ marble }) => marbleName(marble)).join(', ')}. Cursor on column ${board.cursor + 1}.`;
  return (
    <div class="diagram" style={{ '--reach': reach, '--cursor': board.cursor }}>
      <div class="diagram-bed" role="img" aria-label={label}>
        {board.columns.map((_, column) => (
          <div key={column} class="diagram-groove" />
        ))}
        {placed.map(({ piece, column, row }) => (
          <span
            key={piece.id}
            class={`piece ${matched.includes(piece) ? 'matched' : ''}`}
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
