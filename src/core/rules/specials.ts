// The special marbles. None of this has any effect on a board of plain colours.
import { type Board, type Cell, COLUMNS, pitchLine } from './board';
import type { Colour, Marble } from './marble';
import { drawBelow, type Stream } from './random';

export const SPECIALS = ['refugee', 'wild', 'bomb'] as const;
export type Special = (typeof SPECIALS)[number];
export type SpecialKind = Special | 'stone';

export const SPECIAL_KINDS: readonly SpecialKind[] = [...SPECIALS, 'stone'];

export const STONE = 'S';
export const WILD = 'W';
export const STONES_PER_REFUGEE = 3;
/**
 * Each special that a seat holds replaces one in this many new marbles. One that is held twice comes twice as often.
 */
export const RARITY = 24;

type Span = { start: number; size: number };

export function specialKind(marble: Marble): SpecialKind | null {
  if (marble === STONE) return 'stone';
  if (marble === WILD) return 'wild';
  if (marble.length === 1) return null;
  return marble[1] === '*' ? 'bomb' : 'refugee';
}

export const countsAs = (marble: Marble, colour: Colour): boolean => marble[0] === colour || marble === WILD;

/** Now and then turns a newly dealt colour into one of the seat's specials. */
export function maybeSpecial(colour: Colour, held: readonly Special[], stream: Stream): Marble {
  if (held.length === 0) return colour;
  const special = held.at(drawBelow(stream, RARITY));
  if (special === undefined) return colour;
  if (special === 'wild') return WILD;
  return special === 'bomb' ? `${colour}*` : `${colour}+`;
}

export function stonesSent(board: Board, { start, size }: Span): number {
  const inRun = pitchLine(board).slice(start, start + size);
  return STONES_PER_REFUGEE * inRun.filter((marble) => specialKind(marble) === 'refugee').length;
}

/**
 * The cells that a run removes: the run itself, the stones that touch it, and the 3 x 3 block round each bomb in it.
 * Each column's cells are listed from the bottom up.
 */
export function cellsRemoved(board: Board, { start, size }: Span): Cell[] {
  const line = pitchLine(board);
  const inRun = (column: number): boolean => column >= start && column < start + size;
  const isBomb = (column: number): boolean => inRun(column) && specialKind(line[column]) === 'bomb';
  const cells: Cell[] = [];
  for (let column = 0; column < COLUMNS; column++) {
    const { marbles, above } = board.columns[column];
    const blasted = isBomb(column - 1) || isBomb(column) || isBomb(column + 1);
    for (let index = Math.min(above + 1, marbles.length - 1); index >= Math.max(above - 1, 0); index--) {
      const onLine = index === above;
      const touchesRun = onLine ? inRun(column - 1) || inRun(column + 1) : inRun(column);
      if (blasted || (onLine && inRun(column)) || (touchesRun && marbles[index] === STONE)) {
        cells.push({ column, index });
      }
    }
  }
  return cells;
}
