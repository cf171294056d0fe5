// What the maze and the knight share: a breadth-first search that spreads over the cells.
import { InputError } from '../common/input-error';
import { cellsOf, type Look, mark } from './classic';
import { cellsHolding, type Grid } from './grid';
import { branchTo, stepsBetween, type Trace } from './trace';

export const BLOCK = '#';
export const FINISH = 'F';

export function checkOne(grid: Grid, symbol: string, name: string): void {
  const { length } = cellsHolding(grid, symbol);
  if (length !== 1) throw new InputError(`There must be one ${name} (${symbol}), but there are ${length}`);
}

/**
 * Writes the distances found so far into `looks`, and returns the path to the latest cell. At the last step it returns
 * the path to `sought` instead, if the search reached that cell.
 */
export function showFlood(looks: Look[], trace: Trace, step: number, sought: number): number[] {
  const reached = stepsBetween(trace, 0, step);
  for (const { cell, value } of reached) mark(looks, [cell], { text: `${value}`, tone: 'seen' });
  const found = step === trace.length ? cellsOf(reached).indexOf(sought) + 1 : 0;
  const path = cellsOf(branchTo(trace, found || step));
  mark(looks, path, { tone: 'path' });
  mark(looks, [reached[step - 1].cell], { tone: 'current' });
  return path;
}
