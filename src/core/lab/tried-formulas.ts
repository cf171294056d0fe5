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

export const ORDERS = ['Newest', 'Shortest', 'Fewest nodes'] as const;
export type Order = (typeof ORDERS)[number];

/** No one order is best first: a formula of 0 always finds a shortest plan, but takes many nodes to do it. */
export function inOrder(tried: readonly TriedFormula[], order: Order): readonly TriedFormula[] {
  if (order === 'Newest') return tried;
  return tried.toSorted((a, b) => {
    const [plans, nodes] = [
      Number(b.shortest) - Number(a.shortest),
      Number(a.medianNodes) - Number(b.medianNodes),
    ];
    return order === 'Shortest' ? plans || nodes : nodes || plans;
  });
}
