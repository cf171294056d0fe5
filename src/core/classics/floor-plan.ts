// Reads a grid whose empty cells may be left blank, as spaces in typed text or as empty cells in a spreadsheet.
import type { Range } from '../common/range';
import { BLOCK } from './flood';
import { EMPTY, type Grid, readCells, readLines, readSymbols, toGrid } from './grid';

const isBlank = (line: string): boolean => line.trim() === '';
const isWall = (symbol = ''): boolean => symbol === BLOCK || symbol === '█';

/** Drops the blank lines that are not rows of floor. */
function rowsAmong(lines: readonly string[]): string[] {
  const drawn = lines.flatMap((line, index) => (isBlank(line) ? [] : [index]));
  const width = Math.max(...drawn.map((index) => lines[index].trimEnd().length));
  // An editor that trims spaces leaves nothing of a row of floor. But such a row cannot cross a walled maze, and a gap
  // after every row is only double spacing.
  const isWalled = drawn.every(
    (index) => isWall(lines[index].trim().at(0)) && isWall(lines[index].trim().at(-1)),
  );
  const isDoubleSpaced = drawn.length > 2 && drawn.every((index) => !drawn.includes(index + 1));
  const gapsAreFloor = !isWalled && !isDoubleSpaced;
  return lines.filter(
    (line, index) =>
      !isBlank(line) ||
      line.length >= width ||
      (gapsAreFloor && index > drawn[0] && index < drawn[drawn.length - 1]),
  );
}

/** Spaces are floor, except those that indent the grid or that separate every cell from the next. */
function readSpaces(lines: readonly string[], sides: Range): Grid {
  const rows = rowsAmong(lines);
  const drawn = rows.filter((row) => !isBlank(row));
  const left = Math.min(...drawn.map((row) => row.search(/\S/)));
  const right = Math.max(...drawn.map((row) => row.trimEnd().length));
  const isSpaced = drawn.every((row) =>
    Array.from(row.slice(left)).every((symbol, index) => index % 2 === 0 || isBlank(symbol)),
  );
  // A margin is a corridor only if it can be entered. On the left it must also be too narrow to be an indent, and on the
  // right it must be the same in every row.
  const isOpenAt = (column: number): boolean => !rows.every((row) => isWall(row[column]));
  const start = left === 1 && !isSpaced && drawn[0][0] !== '\t' && isOpenAt(left) ? 0 : left;
  const end =
    rows.every(({ length }) => length === rows[0].length) && isOpenAt(right - 1) ? rows[0].length : right;
  // The width is capped, so that one huge row cannot make all the others huge too.
  const width = Math.min(Math.ceil((end - start) / (isSpaced ? 2 : 1)), sides.max + 1);
  const cellsOf = (row: string): string[] => {
    const symbols = Array.from(row.slice(start, end)).filter((_, index) => !isSpaced || index % 2 === 0);
    return Array.from(
      { length: Math.max(width, symbols.length) },
      (_, index) => symbols.at(index)?.trim() || EMPTY,
    );
  };
  return toGrid(rows.map(cellsOf), sides);
}

/** If the text has dots for its empty cells, then its blanks are only layout. */
export function readFloorPlan(text: string, sides: Range): Grid {
  const lines = readLines(text);
  if (lines.every(isBlank) || text.includes(EMPTY)) return readSymbols(text, sides);
  const cells = readCells(lines);
  if (cells !== null) return toGrid(cells, sides);
  return lines.some((line) => /[,\t]/.test(line.trim()))
    ? readSymbols(text, sides)
    : readSpaces(lines, sides);
}
