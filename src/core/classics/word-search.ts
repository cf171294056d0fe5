// The word search. Each node that leaves the open list is one comparison of a cell with a letter of the word.
import { InputError } from '../common/input-error';
import { counted } from '../common/words';
import { createStream, drawBelow } from '../rules/random';
import { Search } from '../search/search';
import { type Classic, cellsOf, type Look, mark, type Setup } from './classic';
import {
  around,
  checkSymbols,
  type Grid,
  inCapitals,
  type Offset,
  placeOf,
  readSymbols,
  symbolsOf,
} from './grid';
import { branchTo, Recorder, stepAt, stepsBetween, type Trace } from './trace';

const SIDES = { min: 2, max: 20 };
const LETTER = /^\p{L}/u;
const ALPHABET = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
export const MAX_WORD_LENGTH = 30;
/** A word may bend, so a grid of one repeated letter has more paths than could ever be tried. */
const MAX_COMPARISONS = 200_000;
/** How many of the latest comparisons the solver spells out. */
const RECENT = 16;
// biome-ignore format: the paper's order, clockwise from the left
const NEIGHBOURS: Offset[] = [[-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1]];
const METHODS = { 'depth-first': 'Depth-first', 'breadth-first': 'Breadth-first' };

type Order = keyof typeof METHODS;

const lettersOf = ({ word = '' }: Setup): string[] => symbolsOf(inCapitals(word.replace(/\s/g, '')));
const lookOf = (text: string): Look => ({ text });

/** Searches on from each beginning in turn. A state is a path whose last cell is still to be compared. */
function findWord(
  setup: Setup,
  order: Order,
  beginnings: number[][],
): { path: number[] | null; trace: Trace } {
  const letters = lettersOf(setup);
  const fits = (path: number[]): boolean => setup.cells[path[path.length - 1]] === letters[path.length - 1];
  const isGoal = (path: number[]): boolean => path.length === letters.length && fits(path);
  const expand = (path: number[], visit: (next: number[], cell: number) => void): void => {
    if (!fits(path)) return;
    for (const cell of around(setup, path[path.length - 1], NEIGHBOURS)) {
      if (!path.includes(cell)) visit([...path, cell], cell);
    }
  };
  const recorder = new Recorder();
  let path: number[] | null = null;
  for (const start of beginnings) {
    const search = new Search({ start, isGoal, expand }, { order, tree: true });
    for (let node = search.step(); node !== null && recorder.length < MAX_COMPARISONS; node = search.step()) {
      recorder.add(node, node.state[node.state.length - 1], node.state.length - 1);
      if (isGoal(node.state)) path ??= node.state;
      // Breadth-first search goes on to finish its level, which is the last.
      if (path !== null && order === 'depth-first') break;
    }
    if (path !== null) break;
  }
  const outcome = path
    ? 'Found in'
    : recorder.length < MAX_COMPARISONS
      ? 'Not in the grid, after'
      : 'Gave up after';
  const summary = `${outcome} ${counted(recorder.length, 'comparison')}.`;
  return { path, trace: recorder.finish(METHODS[order], 'comparison', summary) };
}

const everyStart = ({ cells }: Grid): number[][] => cells.map((_, cell) => [cell]);

const read = (text: string): Grid => checkSymbols(readSymbols(text, SIDES), LETTER, 'a cell holds a letter');

export const wordSearch: Classic = {
  example: { ...read('ASNCW/MTIOR/HUCPF/KASBE/QDJGO'), word: 'SIP' },
  sides: SIDES,
  read,
  lookOf,
  check(setup) {
    const letters = lettersOf(setup);
    if (letters.length === 0 || !letters.every((letter) => LETTER.test(letter)))
      throw new InputError('The word must be one or more letters');
  },
  brushes: () => ALPHABET.map((symbol) => ({ symbol, name: symbol })),
  filler: (cell) => ALPHABET[drawBelow(createStream('letter', cell), ALPHABET.length)],
  play(setup, moves, { cell }) {
    const path = cellsOf(moves);
    if (path.includes(cell)) return moves.slice(0, path.indexOf(cell));
    const wanted = lettersOf(setup)[path.length];
    if (setup.cells[cell] !== wanted)
      return `That is ${setup.cells[cell]}, and the next letter is ${wanted}.`;
    const touches = path.length === 0 || around(setup, cell, NEIGHBOURS).includes(path[path.length - 1]);
    return touches ? [...moves, { cell }] : 'Each letter must touch the one before.';
  },
  showPlay(setup, moves) {
    const letters = lettersOf(setup);
    const looks = setup.cells.map(lookOf);
    const path = cellsOf(moves);
    const solved = path.length === letters.length;
    mark(looks, path, { tone: solved ? 'right' : 'current' });
    const word = letters.join('');
    const message = solved
      ? `You found ${word}.`
      : `Find ${word}. The next letter is ${letters[path.length]}.`;
    return { looks, path, message, solved };
  },
  hint(setup, moves) {
    const begun = moves.length > 0;
    const { path, trace } = findWord(setup, 'depth-first', begun ? [cellsOf(moves)] : everyStart(setup));
    if (path !== null) {
      const cell = path[moves.length];
      return { move: { cell }, message: `Take the ${setup.cells[cell]} in ${placeOf(setup, cell)}.` };
    }
    if (trace.length === MAX_COMPARISONS)
      return { move: null, message: `Too many paths to try. ${trace.summary}` };
    const message = begun
      ? 'The word cannot be finished from here. Undo a letter.'
      : `This grid is unsolvable: ${lettersOf(setup).join('')} is not in it.`;
    return { move: null, message };
  },
  solve: (setup) =>
    (Object.keys(METHODS) as Order[]).map((order) => findWord(setup, order, everyStart(setup)).trace),
  showStep(setup, trace, step) {
    const looks = setup.cells.map(lookOf);
    if (step === 0)
      return { looks, message: 'Starts are tried row by row, and neighbours clockwise from the left.' };
    const { cell, value } = stepAt(trace, step);
    const letters = lettersOf(setup);
    const fits = setup.cells[cell] === letters[value];
    const found = fits && value === letters.length - 1;
    const path = cellsOf(branchTo(trace, step));
    const recent = cellsOf(stepsBetween(trace, Math.max(0, step - RECENT), step));
    mark(looks, recent, { tone: 'seen' });
    mark(looks, path, { tone: found ? 'right' : 'current' });
    if (!fits) mark(looks, [cell], { tone: 'wrong' });
    const verdict = found ? 'completes the word' : fits ? 'fits' : `is not ${letters[value]}`;
    const compared = `${step > RECENT ? '… ' : ''}${recent.map((seen) => setup.cells[seen]).join(' ')}`;
    return { looks, path, message: `${setup.cells[cell]} ${verdict}. Compared: ${compared}` };
  },
};
