// Describes a board as a list of patterns. Each pattern is the index of a row in the learned tables of tables.ts.
import { COLUMNS, REACH } from '../../rules/board';
import type { Ruleset } from '../../rules/ruleset';
import { MIN_RUN } from '../../rules/run';
import {
  BELOW,
  COLOUR_CODES,
  cursorOf,
  HEAD,
  INERT_CODE,
  LINE_MASK,
  lineOf,
  packedRun,
  packRun,
  WILD_CODE,
} from '../packed-board';
import { hasMarks, MARKS, resolvePacked, stackSize } from '../packed-chain';
import { COUNTER, type SearchState, STATE_WORDS, sentBy } from './search-state';
import {
  BEHIND,
  BLANKS,
  COUNTER_COLOUR,
  LAYERS,
  LIKENESSES,
  MARKED,
  MOST_LINKS,
  MOST_SUPPLY,
  NEARNESS,
  PAIRS,
  REACHES,
  SHAPE,
  STEERING,
  SUPPLY,
  WINDOWS,
} from './tables';

/** A board has six patterns for each colour, one for its blanks, two for each column and one for each window. */
export const PATTERNS = 6 * COLOUR_CODES.length + 1 + 2 * COLUMNS + WINDOWS;

const ALL_COLUMNS = (1 << COLUMNS) - 1;
const COUNT_BITS = 6;

/**
 * Indexed by five packed marbles. An entry has five bits for each colour, which say where that colour lies, and then
 * five bits for the inert marbles.
 */
const PLACES = new Int32Array(LINE_MASK + 1);
/** Indexed by five packed marbles. An entry counts each colour, in bit fields that can be summed without carrying. */
const COUNTS = new Int32Array(LINE_MASK + 1);
for (let marbles = 1; marbles <= LINE_MASK; marbles++) {
  const first = marbles & 7;
  PLACES[marbles] = PLACES[marbles >> 3] << 1;
  COUNTS[marbles] = COUNTS[marbles >> 3];
  if (first === INERT_CODE) PLACES[marbles] |= 1 << (COLUMNS * COLOUR_CODES.length);
  for (const code of COLOUR_CODES) {
    if (first === code || first === WILD_CODE) PLACES[marbles] |= 1 << (COLUMNS * (code - 1));
    if (first === code) COUNTS[marbles] += 1 << (COUNT_BITS * (code - 1));
  }
}

const SETS = Array.from({ length: ALL_COLUMNS + 1 }, (_, set) => set.toString(2));
/** Indexed by a set of columns. TERNARY reads the set's bits as digits in base three, and SET_SIZES counts them. */
const TERNARY = Int32Array.from(SETS, (bits) => Number.parseInt(bits, 3));
export const SET_SIZES = Int32Array.from(SETS, (bits) => bits.replaceAll('0', '').length);

/**
 * Packs one row like a pitch line: the marble at index `depth` of each of the five stacks that start at word `first`.
 */
function rowOf(state: SearchState, first: number, depth: number): number {
  const shift = 3 * depth;
  return (
    ((state[first] >> shift) & 7) |
    (((state[first + 1] >> shift) & 7) << 3) |
    (((state[first + 2] >> shift) & 7) << 6) |
    (((state[first + 3] >> shift) & 7) << 9) |
    (((state[first + 4] >> shift) & 7) << 12)
  );
}

const pairAt = (high: number, low: number, shift: number): number =>
  (((high >> shift) & ALL_COLUMNS) << COLUMNS) | ((low >> shift) & ALL_COLUMNS);

function countColours(state: SearchState): number {
  let counts = COUNTS[lineOf(state)];
  for (let stack = 0; stack < HEAD; stack++)
    counts += COUNTS[state[stack] & 0o7777] + COUNTS[state[stack] >> 12];
  return counts;
}

/** Writes the patterns of the colours and the blanks from index `from` on, and returns the next free index. */
function writeColourPatterns(state: SearchState, patterns: Int32Array, from: number): number {
  const line = PLACES[lineOf(state)];
  const first = PLACES[rowOf(state, 0, 0)];
  const second = PLACES[rowOf(state, 0, 1)];
  const third = PLACES[rowOf(state, 0, 2)];
  const withinOne = line | first | PLACES[rowOf(state, BELOW, 0)];
  const onOrTwoOff = line | ((second | PLACES[rowOf(state, BELOW, 1)]) & ~withinOne);
  const steering = STEERING + cursorOf(state) * REACHES;
  const counts = countColours(state);
  let next = from;
  for (let colour = 0; colour < COLOUR_CODES.length; colour++) {
    const shift = COLUMNS * colour;
    const base = colour + 1 === (state[COUNTER] & 7) ? COUNTER_COLOUR : 0;
    const supply = Math.min(MOST_SUPPLY, (counts >> (COUNT_BITS * colour)) & ((1 << COUNT_BITS) - 1));
    const near = SET_SIZES[((withinOne | onOrTwoOff) >> shift) & ALL_COLUMNS];
    patterns[next++] = base + NEARNESS + pairAt(withinOne, onOrTwoOff, shift);
    patterns[next++] = base + LAYERS + pairAt(line, first, shift);
    patterns[next++] = base + LAYERS + PAIRS + pairAt(first, second, shift);
    patterns[next++] = base + LAYERS + 2 * PAIRS + pairAt(second, third, shift);
    patterns[next++] =
      base + steering + TERNARY[(line >> shift) & ALL_COLUMNS] + TERNARY[(withinOne >> shift) & ALL_COLUMNS];
    patterns[next++] = base + SUPPLY + supply * (COLUMNS + 1) + near;
  }
  patterns[next++] = BLANKS + pairAt(withinOne, onOrTwoOff, COLUMNS * COLOUR_CODES.length);
  return next;
}

const middleMarks = (state: SearchState, column: number): number =>
  (state[MARKS + column] & 7) |
  (((state[MARKS + HEAD] >> (3 * column)) & 7) << 3) |
  ((state[MARKS + BELOW + column] & 7) << 6);

/** Writes the patterns of the columns from index `from` on, and returns the next free index. */
function writeColumnPatterns(state: SearchState, patterns: Int32Array, from: number): number {
  let next = from;
  for (let column = 0; column < COLUMNS; column++) {
    const above = stackSize(state[column]);
    patterns[next++] =
      SHAPE + (column * (REACH + 1) + above) * (REACH + 1) + stackSize(state[BELOW + column]);
    patterns[next++] = MARKED + (hasMarks(state) ? middleMarks(state, column) : 0);
  }
  return next;
}

/**
 * Writes the patterns of the windows from index `from` on, and returns the most that any of their chains would send.
 */
function writeChainPatterns(
  state: SearchState,
  ruleset: Ruleset,
  patterns: Int32Array,
  from: number,
): number {
  const above = rowOf(state, 0, 0);
  let most = 0;
  behind.ruleset = ruleset;
  behind.counter = state[COUNTER];
  for (let start = 0; start < WINDOWS; start++) {
    const { links, sent } = chainBehind(state, start, above);
    const three = lineOf(state) >> (3 * start);
    const left = three & 7;
    const middle = (three >> 3) & 7;
    const right = (three >> 6) & 7;
    const alike = (left === middle ? 1 : 0) | (middle === right ? 2 : 0) | (left === right ? 4 : 0);
    patterns[from + start] =
      BEHIND + (start * (MOST_LINKS + 1) + Math.min(links, MOST_LINKS)) * LIKENESSES + alike;
    most = Math.max(most, sent);
  }
  return most;
}

/** Fills in all of a board's patterns, and returns the most that a chain set up on the board would send. */
export const readPatterns = (state: SearchState, ruleset: Ruleset, patterns: Int32Array): number =>
  writeChainPatterns(
    state,
    ruleset,
    patterns,
    writeColumnPatterns(state, patterns, writeColourPatterns(state, patterns, 0)),
  );

/** A scratch board whose stacks below the line hold nothing that can match. */
const upperHalf = new Int32Array(STATE_WORDS);
const behind = { ruleset: 'classic' as Ruleset, counter: 0, links: 0, sent: 0 };

function scoreLaterLink(_: SearchState, run: number, link: number, chain: typeof behind): void {
  if (link === 1) return;
  chain.links++;
  chain.sent += sentBy(run, link, chain.counter, chain.ruleset);
}

/**
 * The links that would follow if the three line marbles from column `start` matched. Only marbles above the line count,
 * because a marble that lands on an emptied column breaks any chain that relies on those below rising. The next call
 * overwrites the returned object.
 */
function chainBehind(state: SearchState, start: number, above: number): typeof behind {
  const window = 0o777 << (3 * start);
  behind.links = behind.sent = 0;
  // Most threes have no run behind them, and looking at the next line is far cheaper than copying the board.
  if (packedRun((lineOf(state) & ~window) | (above & window)) === 0) return behind;
  for (let word = 0; word <= HEAD; word++) upperHalf[word] = word < BELOW || word === HEAD ? state[word] : 0;
  resolvePacked(upperHalf, scoreLaterLink, behind, packRun(start, MIN_RUN, 0));
  return behind;
}
