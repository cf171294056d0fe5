import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Look } from '../../../../core/classics/classic';
import {
  columnOf,
  DIRECTIONS,
  type Offset,
  placeOf,
  rowOf,
  type Size,
  shifted,
} from '../../../../core/classics/grid';
import { keyFor } from '../../../platform/input/bindings';
import { bindings } from '../../../platform/input/human-input';
import { useControls } from '../../../platform/input/use-controls';
import { Icon } from '../../../ui/icon';
import { MarbleIcon } from '../../../ui/marble';

const { up, down, left, right } = DIRECTIONS;
const OFFSETS: Record<string, Offset | undefined> = {
  ...{ ArrowUp: up, ArrowDown: down, ArrowLeft: left, ArrowRight: right },
  ...{ Pad12: up, Pad13: down, Pad14: left, Pad15: right },
  ...{ U: up, D: down, L: left, R: right },
};

const CHESSMEN = {
  knight: 'M6 21v-2l2-1c0-3 3-4 4-8l-3 2-2 2-3-2 3-5 3-2 1-3 2 2c5 1 6 8 5 14l1 1v2z',
  pawn: 'M6 21v-2l2-1c2-2 2-4 2-6H8v-2h2a3.6 3.6 0 1 1 4 0h2v2h-2c0 2 0 4 2 6l2 1v2z',
};
const FIGURE_NAMES = { wall: 'wall', exit: 'flag', walker: 'marble', knight: 'knight', pawn: 'blocker' };

/** What a cell shows. */
export function CellFace({ look: { piece, text } }: { look: Look }): JSX.Element {
  return (
    <>
      {piece === 'walker' && <MarbleIcon marble="R" />}
      {piece === 'exit' && <Icon name="flag" />}
      {(piece === 'knight' || piece === 'pawn') && (
        <svg class={`chessman ${piece}`} viewBox="0 0 24 24" aria-hidden="true">
          <path d={CHESSMEN[piece]} />
        </svg>
      )}
      {text && <span class={piece ? 'badge' : 'glyph'}>{text}</span>}
    </>
  );
}

export interface GridProps {
  label: string;
  size: Size;
  looks: readonly Look[];
  /** The indices of cells to join with a line, in order. */
  path?: readonly number[];
  hinted?: number;
  nameOf?(cell: number): string;
  /** Prints the names of the cells along the left and bottom edges. */
  lettered?: boolean;
  /** Called when a cell is pressed. Without it, the grid is only a picture. */
  onPick?(cell: number): void;
  /** If this cell is given, the arrows pick its neighbours and do not just move the focus. */
  steerFrom?: number;
  /** Takes the focus when its screen opens. */
  first?: boolean;
}

/**
 * A grid of cells, which Tab treats as one stop. The arrows and the d-pad move within it, and leave it at its edges.
 */
export function GridView(props: GridProps): JSX.Element {
  const { label, size, looks, path = [], hinted, nameOf, onPick, steerFrom, lettered, first } = props;
  const root = useRef<HTMLFieldSetElement>(null);
  const [roving, setRoving] = useState(0);
  const focusStop = steerFrom ?? Math.min(roving, looks.length - 1);
  const focusOn = (cell: number): void => root.current?.querySelectorAll('button')[cell].focus();

  useControls(({ code, pad }) => {
    const from = Array.from(root.current?.querySelectorAll('button') ?? []).indexOf(
      document.activeElement as HTMLButtonElement,
    );
    const offset =
      OFFSETS[code] ?? OFFSETS[keyFor(bindings.peek(), pad === null ? 'solo' : 'pad', code) ?? ''];
    if (from < 0 || offset === undefined) return false;
    const to = shifted(size, steerFrom ?? from, offset);
    if (steerFrom === undefined) {
      if (to !== null) focusOn(to);
      return to !== null;
    }
    if (to !== null && looks[to].piece !== 'wall') {
      onPick?.(to);
      focusOn(to);
    }
    return true;
  });

  const cells = looks.map((look, cell) => {
    const shade = (columnOf(size, cell) + size.height - rowOf(size, cell)) % 2 === 1 && 'dark';
    const classes = ['cell', shade, look.piece, look.tone, cell === hinted && 'hinted']
      .filter(Boolean)
      .join(' ');
    const onEdge = columnOf(size, cell) === 0 || rowOf(size, cell) === size.height - 1;
    const face = (
      <>
        <CellFace look={look} />
        {lettered && onEdge && <small>{nameOf?.(cell)}</small>}
      </>
    );
    if (onPick === undefined) {
      return (
        <span key={cell} class={classes}>
          {face}
        </span>
      );
    }
    const name = [nameOf?.(cell) ?? placeOf(size, cell), look.text, look.piece && FIGURE_NAMES[look.piece]];
    return (
      <button
        key={cell}
        type="button"
        class={classes}
        tabIndex={cell === focusStop ? 0 : -1}
        data-first={(first && cell === focusStop) || undefined}
        aria-label={name.filter(Boolean).join(': ')}
        onFocus={() => setRoving(cell)}
        onClick={() => onPick(cell)}
      >
        {face}
      </button>
    );
  });
  return (
    <fieldset
      ref={root}
      class="grid-view"
      aria-label={label}
      style={{ '--across': size.width, '--down': size.height }}
    >
      {cells}
      <svg class="grid-path" viewBox={`0 0 ${size.width} ${size.height}`} aria-hidden="true">
        <polyline
          points={path.map((cell) => `${columnOf(size, cell) + 0.5},${rowOf(size, cell) + 0.5}`).join(' ')}
        />
      </svg>
    </fieldset>
  );
}
