// The list of formulas that a player has tried.
import { formulaId } from '../ai/heuristic/parse';
import type { Progress } from '../formats/formats';

export type TriedFormula = Progress['formulas'][number];

/** The formulas of `first`, and then those that only `second` has. Two ways to write one formula count as one. */
export function mergeFormulas(
  first: readonly TriedFormula[],
  second: readonly TriedFormula[],
): TriedFormula[] {
  const held = new Set(first.map(({ formula }) => formulaId(formula)));
  return [...first, ...second.filter(({ formula }) => !held.has(formulaId(formula)))];
}

/** Sorts by how often the plan is a shortest one, and then by the nodes on the median board. */
export const bestFirst = (tried: readonly TriedFormula[]): TriedFormula[] =>
  tried.toSorted(
    (a, b) => Number(b.shortest) - Number(a.shortest) || Number(a.medianNodes) - Number(b.medianNodes),
  );
