// Puts a formula's score into words.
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
  const most = Math.max(...over.map(({ h, left }) => h - left));
  const by = most < 1e9 ? `, by up to ${counted(Math.max(0.001, Number(most.toFixed(3))), 'key')}` : '';
  return `It overestimated at ${countOf(over)} of ${countOf(guesses)} positions${by}.`;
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
  const unsolved = own.boards - own.solved;
  const failures =
    unsolved > 0
      ? ` On ${counted(unsolved, 'board')} it finds no plan, and the mean of its keys leaves that out.`
      : '';
  return `It finds a shortest plan ${often} the paper’s, ${plans * nodes > 0 ? 'but' : 'and'} takes ${work} nodes on a typical board.${failures}`;
}
