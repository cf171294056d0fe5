// The heuristic of the paper's search: the paper's own, a formula, or a program's function.
import { printable, quote } from '../../common/input-error';
import { listed } from '../../common/words';
import type { Board } from '../../rules/board';
import { COLOUR_NAMES, COLOURS, type Colour } from '../../rules/marble';
import { formatBoard } from '../../rules/notation';
import { codeOf, type PackedBoard, unpackBoard } from '../packed-board';
import { measureOf, variablesIn } from './evaluate';
import type { Formula } from './language';
import { MEASURES, type Measure } from './measures';

/** Guesses how many keys are left from a board to a run of a colour. */
export type HeuristicFunction = (board: Board, colour: Colour) => number;

/** Wherever a heuristic is optional, leaving it out gives the paper's own. */
export type Heuristic = Formula | HeuristicFunction;

/** A heuristic's value as it stands. `asCost` makes it fit for the search. */
export function guessOf(heuristic?: Heuristic): Measure {
  if (heuristic === undefined) return (board, code) => 25 - 5 * MEASURES.x(board, code);
  if (typeof heuristic === 'function')
    return (board, code) => heuristic(unpackBoard(board), COLOURS[code - 1]);
  return measureOf(heuristic.tree);
}

/** A guess under 0 counts as 0. So does one that is not a finite number, so that a bot can play on. */
export const asCost = (guess: number): number => (Number.isFinite(guess) && guess > 0 ? guess : 0);

/** Says where a heuristic gave a `value` that is not a finite number: at `node`, in the search that began at `start`. */
export function describeFault(
  heuristic: Heuristic | undefined,
  value: unknown,
  { start, colour, node }: { start: Board; colour: Colour; node: PackedBoard },
): string {
  const search = `in the search for ${COLOUR_NAMES[colour]} on the board "${formatBoard(start)}"`;
  if (typeof heuristic !== 'object') {
    const shown = typeof value === 'string' ? quote(value) : printable(String(value));
    const given = formatBoard(unpackBoard(node));
    return `The heuristic gave ${shown}, which is not a finite number, for "${given}", ${search}`;
  }
  const values = variablesIn(heuristic.tree).map(
    (name) => `${name} = ${MEASURES[name](node, codeOf(colour))}`,
  );
  const where = values.length === 0 ? '' : ` where ${listed(values)}`;
  return `h = ${heuristic.text} is not a finite number${where}, ${search}`;
}
