// Puts a formula's score into words.
import { formatCost } from '../ai/tuning';
import { sumOf } from '../common/sum';
import { counted, formatCount } from '../common/words';
import type { BoardFigures } from '../sweep/findings';
import type { Guess, Searched } from './score';

/** The margin keeps a rounding error, as in 0.1 × 30, from counting. */
export const overestimates = ({ h, left }: Guess): boolean => h > left + 1e-9;

export function describeGuesses(guesses: readonly Guess[]): string {
  const countOf = (some: readonly Guess[]): string => formatCount(sumOf(some, ({ count }) => count));
  const over = guesses.filter(overestimates);
  if (over.length === 0) return `It never overestimated, at any of ${countOf(guesses)} positions.`;
  const most = formatCost(Math.max(...over.map(({ h, left }) => h - left)));
  return `It overestimated at ${countOf(over)} of ${countOf(guesses)} positions, by up to ${most} ${most === '1' ? 'key' : 'keys'}.`;
}

export function describeWorst({ keys, fewest, nodes }: Searched): string {
  if (keys === null) return `On its worst board it finds no plan, though ${counted(fewest, 'key')} would do.`;
  if (keys > fewest) return `On its worst board it takes ${counted(keys, 'key')}, where ${fewest} would do.`;
  return `Every plan is a shortest one. Its worst board takes the most work: ${counted(nodes, 'node')}.`;
}

/** Compares a formula with the paper's, by how often its plan is a shortest one and by its nodes on the median board. */
export function compareWithPaper(own: BoardFigures, paper: BoardFigures): string {
  const signOf = (name: 'shortest' | 'medianNodes'): number =>
    Math.sign(Number(own[name]) - Number(paper[name]));
  const [plans, nodes] = [signOf('shortest'), signOf('medianNodes')];
  const often = ['less often than', 'as often as', 'more often than'][plans + 1];
  const work = ['fewer', 'as many', 'more'][nodes + 1];
  return `It finds a shortest plan ${often} the paper’s, ${plans * nodes > 0 ? 'but' : 'and'} takes ${work} nodes on the median board.`;
}
