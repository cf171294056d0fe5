// Shows a formula at work on one board: the value of each variable, and the marbles that give it that value.
import { type Board, COLUMNS, REACH } from '../../rules/board';
import type { Colour } from '../../rules/marble';
import type { Place } from '../../rules/pieces';
import { MIN_RUN } from '../../rules/run';
import { codeOf, colourMask, nearest, packBoard } from '../packed-board';
import { formatCost } from '../tuning';
import { measureOf } from './evaluate';
import { asCost } from './heuristic';
import type { Formula, Variable } from './language';
import { costOfThree, distanceIn, MEASURES } from './measures';

const ALL_COLUMNS = Array.from({ length: COLUMNS }, (_, column) => column);

/** Every group of `size` columns that lie side by side, from the left. */
const groupsOf = (size: number): number[][] =>
  ALL_COLUMNS.slice(0, COLUMNS - size + 1).map((start) => ALL_COLUMNS.slice(start, start + size));

export const variableOn = (variable: Variable, board: Board, colour: Colour): number =>
  MEASURES[variable](packBoard(board), codeOf(colour));

/** The marbles that a variable counts. Where several choices give its value, these are the leftmost. */
export function countedCells(variable: Variable, board: Board, colour: Colour): Place[] {
  const [packed, code] = [packBoard(board), codeOf(colour)];
  const value = MEASURES[variable](packed, code);
  const distances = ALL_COLUMNS.map((column) => distanceIn(packed, code, column));
  const isOnLine = (column: number): boolean => distances[column] === 0;
  const columns: Record<Variable, () => number[] | undefined> = {
    x: () => groupsOf(value).find((group) => group.every(isOnLine)),
    n: () => ALL_COLUMNS.filter(isOnLine),
    d: () => groupsOf(MIN_RUN).find(([start]) => costOfThree(packed, code, start, false) === value),
    c: () =>
      groupsOf(1).find(([at]) => !isOnLine(at) && distances[at] + Math.abs(at - board.cursor) === value),
    k: () => groupsOf(MIN_RUN).find(([start]) => costOfThree(packed, code, start, true) === value),
  };
  return (columns[variable]() ?? [])
    .filter((column) => distances[column] <= REACH)
    .map((column) => {
      const distance = distances[column];
      const isAbove = distance > 0 && nearest(colourMask(packed[column], code)) === distance;
      return { column, row: isAbove ? -distance : distance };
    });
}

/** The formula with its value on a board, such as "h = 25 − 5x = 15". */
export function workedOut({ text, tree }: Formula, board: Board, colour: Colour): string {
  const guess = measureOf(tree)(packBoard(board), codeOf(colour));
  if (!Number.isFinite(guess)) return `h = ${text} is not a finite number here`;
  const value = formatCost(asCost(guess));
  if (guess < 0) return `h = ${text} is under 0, so it counts as 0`;
  return text === value ? `h = ${text}` : `h = ${text} = ${value}`;
}
