// The board in the form that the planners search: eleven integers, with three bits for each marble.
import { type Board, COLUMNS, type Key, REACH } from '../rules/board';
import { COLOURS, type Marble } from '../rules/marble';
import { findRun } from '../rules/run';
import { STONE, WILD } from '../rules/specials';

/**
 * A "stack" is the part of a column on one side of the line. Words 0 to 4 hold the stacks above the line, and words 5
 * to 9 (from BELOW) those below it, with the marble nearest the line in the lowest bits. Word 10 (HEAD) holds the pitch
 * line, with the leftmost marble in the lowest bits, and above that the cursor.
 */
export type PackedBoard = Int32Array;
export const BELOW = COLUMNS;
export const HEAD = 2 * COLUMNS;
export const WORDS = HEAD + 1;

const CURSOR_SHIFT = 3 * COLUMNS;
export const LINE_MASK = (1 << CURSOR_SHIFT) - 1;
/** A stack whose word is at least this large reaches the edge of the board. */
const FULL_STACK = 1 << (3 * (REACH - 1));

/** The marble for each code. Code 0 is an empty cell. Bombs and refugees are packed as their plain colour. */
const MARBLES: readonly Marble[] = [STONE, ...COLOURS, WILD, STONE];
export const COLOUR_CODES = [1, 2, 3, 4, 5] as const;
export const WILD_CODE = 6;
/** The code of a marble that matches nothing: a stone, or a marble that is not dealt yet. */
export const INERT_CODE = 7;

export const codeOf = (marble: Marble): number => MARBLES.lastIndexOf(marble[0] as Marble);
export const lineOf = (board: PackedBoard): number => board[HEAD] & LINE_MASK;
export const cursorOf = (board: PackedBoard): number => board[HEAD] >> CURSOR_SHIFT;

function unpackStack(word: number): Marble[] {
  const nearestFirst: Marble[] = [];
  for (let rest = word; rest !== 0; rest >>= 3) nearestFirst.push(MARBLES[rest & 7]);
  return nearestFirst;
}

/** `encode` gives each marble a code from 1 to 7. */
export function packBoard({ columns, cursor }: Board, encode = codeOf): PackedBoard {
  const packStack = (nearestFirst: Marble[]): number =>
    nearestFirst.reduceRight((word, marble) => (word << 3) | encode(marble), 0);
  const packed = new Int32Array(WORDS);
  packed[HEAD] = cursor << CURSOR_SHIFT;
  columns.forEach(({ marbles, above }, column) => {
    packed[column] = packStack(marbles.slice(0, above).reverse());
    packed[BELOW + column] = packStack(marbles.slice(above + 1));
    packed[HEAD] |= encode(marbles[above]) << (3 * column);
  });
  return packed;
}

export function unpackBoard(packed: PackedBoard): Board {
  const columns = unpackStack(lineOf(packed)).map((marble, column) => {
    const above = unpackStack(packed[column]).reverse();
    return { marbles: [...above, marble, ...unpackStack(packed[BELOW + column])], above: above.length };
  });
  return { columns, cursor: cursorOf(packed) };
}

/** Applies a key in place, and says whether it did anything. The board starts at word `at`. */
export function pressPacked(board: PackedBoard, key: Key, at = 0): boolean {
  const head = board[at + HEAD];
  const cursor = head >> CURSOR_SHIFT;
  switch (key) {
    case 'L':
      if (cursor === 0) return false;
      board[at + HEAD] = head - (1 << CURSOR_SHIFT);
      return true;
    case 'R':
      if (cursor === COLUMNS - 1) return false;
      board[at + HEAD] = head + (1 << CURSOR_SHIFT);
      return true;
    case 'U':
      return slide(board, at + HEAD, at + BELOW + cursor, at + cursor);
    case 'D':
      return slide(board, at + HEAD, at + cursor, at + BELOW + cursor);
    case 'T':
      board[at + HEAD] = (head & ~LINE_MASK) | rotateLine(head & LINE_MASK);
      return true;
  }
}

export const rotateLine = (line: number): number => ((line << 3) & LINE_MASK) | (line >> (CURSOR_SHIFT - 3));

function slide(board: PackedBoard, head: number, from: number, to: number): boolean {
  if (board[from] === 0 || board[to] >= FULL_STACK) return false;
  const shift = 3 * (board[head] >> CURSOR_SHIFT);
  board[to] = (board[to] << 3) | ((board[head] >> shift) & 7);
  board[head] = (board[head] & ~(7 << shift)) | ((board[from] & 7) << shift);
  board[from] >>= 3;
  return true;
}

const UNKNOWN_RUN = -1;
const runs = new Int16Array(LINE_MASK + 1).fill(UNKNOWN_RUN);

/**
 * The run on a packed line, as `findRun` finds it, or 0 for none. Read it with `runSize`, `runStart` and `runColour`.
 */
export function packedRun(line: number): number {
  const known = runs[line];
  return known === UNKNOWN_RUN ? learnRun(line) : known;
}

export const packRun = (start: number, size: number, code: number): number =>
  size | (start << 3) | (code << 6);
export const runSize = (run: number): number => run & 7;
export const runStart = (run: number): number => (run >> 3) & 7;
export const runColour = (run: number): number => run >> 6;

function learnRun(line: number): number {
  const run = findRun(Array.from({ length: COLUMNS }, (_, column) => MARBLES[(line >> (3 * column)) & 7]));
  runs[line] = run === null ? 0 : packRun(run.start, run.size, codeOf(run.colour));
  return runs[line];
}

const FIELD_LOW_BITS = 0o1111111;

function fieldsEqualTo(word: number, code: number): number {
  const difference = word ^ (code * FIELD_LOW_BITS);
  return ~(difference | (difference >> 1) | (difference >> 2)) & FIELD_LOW_BITS;
}

/** A mask with a bit set for each marble of a stack or line that counts as the colour. The first marble is bit 0. */
export function colourMask(word: number, code: number): number {
  let bits = fieldsEqualTo(word, code) | fieldsEqualTo(word, WILD_CODE);
  // Only every third bit can be set so far. These steps move those bits next to each other.
  bits = (bits | (bits >> 2)) & 0x0c30c3;
  bits = (bits | (bits >> 4)) & 0x00f00f;
  return (bits | (bits >> 8)) & 0x7f;
}

/** The length of the longest sequence of adjacent set bits in a mask. */
export function longestRun(mask: number): number {
  let length = 0;
  for (let rest = mask; rest !== 0; rest &= rest >> 1) length++;
  return length;
}

export function countBits(mask: number): number {
  let count = 0;
  for (let rest = mask; rest !== 0; rest &= rest - 1) count++;
  return count;
}

/** How many slides bring the first marble of a stack's mask onto the line; 0 if there is none. */
export const nearest = (mask: number): number => 32 - Math.clz32(mask & -mask);
