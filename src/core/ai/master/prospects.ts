// What a board promises before it matches: a chain that is set up, and a colour gathered at the line.
import { COLUMNS } from '../../rules/board';
import { MIN_RUN } from '../../rules/run';
import {
  BELOW,
  COLOUR_CODES,
  HEAD,
  lineOf,
  type PackedBoard,
  packedRun,
  packRun,
  WILD_CODE,
  WORDS,
} from '../packed-board';
import { resolvePacked } from '../packed-chain';
import { FUTURE_WORDS, type Future, SENT, sentBy } from './future';

/** A board whose stacks below the line hold nothing that can match. */
const upperHalf = new Int32Array(FUTURE_WORDS);

/** The first marble above the line in each column, packed as a line. */
export const rowAbove = (board: PackedBoard): number =>
  (board[0] & 7) |
  ((board[1] & 7) << 3) |
  ((board[2] & 7) << 6) |
  ((board[3] & 7) << 9) |
  ((board[4] & 7) << 12);

/**
 * What the later links would send if the three line marbles from `start` matched. Only marbles above the
 * line count: one that lands on an emptied column breaks a chain that relies on those below rising.
 */
export function chainBehind(board: PackedBoard, above: number, start: number, counter: number): number {
  const window = 0o777 << (3 * start);
  // Most threes have no match behind them, and a look at the next line is far cheaper than a copy.
  if (packedRun((lineOf(board) & ~window) | (above & window)) === 0) return 0;
  for (let word = 0; word < WORDS; word++) upperHalf[word] = word < BELOW || word === HEAD ? board[word] : 0;
  upperHalf[SENT] = 0;
  resolvePacked(upperHalf, scoreLaterLink, counter, packRun(start, MIN_RUN, 0));
  return upperHalf[SENT];
}

function scoreLaterLink(future: Future, run: number, link: number, counter: number): void {
  if (link > 1) future[SENT] += sentBy(run, link, counter);
}

/** Whether two of the three line marbles from `start` are alike. */
export function holdsPair(line: number, start: number): boolean {
  const first = (line >> (3 * start)) & 7;
  const second = (line >> (3 * start + 3)) & 7;
  const third = (line >> (3 * start + 6)) & 7;
  return first === second || second === third || first === third;
}

/** A column's points for a colour, by the distance of its nearest such marble from the line. */
const NEARNESS = [4, 2, 1];
export const MAX_GATHERED = COLUMNS * NEARNESS[0];
const FIELD_BITS = 6;
const FIELD_MASK = (1 << FIELD_BITS) - 1;

/** By a column's five middle marbles, its points for every colour, in fields that add without carrying. */
function buildNearness(): Int32Array {
  const distances = [1, 2, 1, 2, 0];
  return new Int32Array(1 << (3 * distances.length)).map((_, marbles) => {
    let fields = 0;
    for (const code of COLOUR_CODES) {
      let points = 0;
      for (let place = 0; place < distances.length; place++) {
        const marble = (marbles >> (3 * place)) & 7;
        if (marble === code || marble === WILD_CODE) points = Math.max(points, NEARNESS[distances[place]]);
      }
      fields |= points << (FIELD_BITS * (code - 1));
    }
    return fields;
  });
}

const nearness = buildNearness();

/** How closely each colour is gathered at the line. Read it with the two functions below. */
export function gathering(board: PackedBoard): number {
  const line = lineOf(board);
  let fields = 0;
  for (let column = 0; column < COLUMNS; column++) {
    const onLine = (line >> (3 * column)) & 7;
    fields += nearness[(board[column] & 0o77) | ((board[BELOW + column] & 0o77) << 6) | (onLine << 12)];
  }
  return fields;
}

/** From 0 to MAX_GATHERED for a five. */
export const gatheredOf = (fields: number, code: number): number =>
  (fields >> (FIELD_BITS * (code - 1))) & FIELD_MASK;

export function mostGathered(fields: number): number {
  let most = 0;
  for (let code = 1; code <= COLOUR_CODES.length; code++) {
    // A maximum with no branch: which colour leads is too random for the processor to predict.
    const lead = gatheredOf(fields, code) - most;
    most += lead & ~(lead >> 31);
  }
  return most;
}
