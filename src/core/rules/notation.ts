import { InputError, quote } from '../common/input-error';
import { type Board, CENTRE_COLUMN, COLUMNS, type Column, MIN_COLUMN, REACH } from './board';
import type { Marble } from './marble';

export const EXAMPLE_BOARD = 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3';
const MAX_LENGTH = 2000;
const MARBLE = /[ROGBK][*+]?|[WS]/g;

export function formatBoard({ columns, cursor }: Board): string {
  const formatColumn = ({ marbles, above }: Column): string =>
    marbles.map((marble, index) => (index === above ? `(${marble})` : marble)).join('');
  return `${columns.map(formatColumn).join('/')} ${cursor + 1}`;
}

/** Reads the notation in either case and with any spacing. Throws an InputError that names the fault. */
export function parseBoard(text: string): Board {
  if (typeof text !== 'string') throw new InputError(`A board is given as text, such as ${EXAMPLE_BOARD}`);
  if (text.length > MAX_LENGTH) throw new InputError(`A board is at most ${MAX_LENGTH} characters long`);
  const compact = text.replace(/[\s\u200b]/g, '').toUpperCase();
  if (compact === '') throw new InputError(`The board is empty; one looks like ${EXAMPLE_BOARD}`);
  const cursorText = /-?\d+$/.exec(compact)?.[0] ?? '';
  const parts = compact.slice(0, compact.length - cursorText.length).split('/');
  if (parts.length === 1 && !/\(.*\)/.test(compact))
    throw new InputError(`${quote(text.trim())} is not a board; one looks like ${EXAMPLE_BOARD}`);
  if (parts.length !== COLUMNS) {
    throw new InputError(`A board has ${COLUMNS} columns parted by "/", but this one has ${parts.length}`);
  }
  const columns = parts.map(parseColumn);
  const cursor = cursorText === '' ? CENTRE_COLUMN : Number(cursorText) - 1;
  if (cursor < 0 || cursor >= COLUMNS) {
    throw new InputError(`The cursor is ${quote(cursorText)}; it must be a column from 1 to ${COLUMNS}`);
  }
  return { columns, cursor };
}

function parseColumn(text: string, index: number): Column {
  const refuse = (reason: string): InputError => new InputError(`Column ${index + 1} ${reason}`);
  const [stray] = text.replace(MARBLE, '').replace(/[()]/g, '');
  if (stray !== undefined)
    throw refuse(`has ${quote(stray)}, which is no marble; the colours are R, O, G, B and K`);
  const parts = /^([^()]*)\(([^()]*)\)([^()]*)$/.exec(text);
  const [above, line, below] = (parts?.slice(1) ?? ['', '', '']).map(
    (part) => (part.match(MARBLE) ?? []) as Marble[],
  );
  if (line.length !== 1) throw refuse('needs exactly one marble in parentheses, the one on the pitch line');
  if (above.length > REACH) throw refuse(`has ${above.length} marbles above the line; at most ${REACH} fit`);
  if (below.length > REACH) throw refuse(`has ${below.length} marbles below the line; at most ${REACH} fit`);
  const marbles = [...above, ...line, ...below];
  if (marbles.length < MIN_COLUMN) {
    throw refuse(
      `is too short: it holds ${marbles.length}, and a column never has fewer than ${MIN_COLUMN} marbles`,
    );
  }
  return { marbles, above: above.length };
}
