// The library's functions on boards, for a program's own search. None of them changes the board that it is given.

import { type Answer, createSolver, type SolveOptions } from '../ai/solve';
import { InputError, quote } from '../common/input-error';
import { checkOptionNames, parseWhole } from '../common/parse';
import { parseRuleset } from '../match/settings';
import { COUNTER_MAX, type Counter, FIRST_COUNTER } from '../rules/attack';
import { type Board, copyBoard, KEYS, type Key, pressKey } from '../rules/board';
import { resolveChain, totalSent } from '../rules/chain';
import { COLOURS, UNDEALT } from '../rules/marble';
import { EXAMPLE_BOARD, parseBoard, formatBoard as toNotation } from '../rules/notation';
import type { Ruleset } from '../rules/ruleset';
import type { Run } from '../rules/run';
import { STONE } from '../rules/specials';

function checkBoard(board: Board): Board {
  if (Array.isArray(board?.columns)) return board;
  throw new InputError(`This is not a board; make one with parseBoard("${EXAMPLE_BOARD}")`);
}

function checkCounter(counter: Counter): Counter {
  if (!COLOURS.includes(counter?.colour) || typeof counter.value !== 'number')
    throw new InputError('This is not a counter; one is like {"colour": "G", "value": 1}');
  parseWhole('The counter’s value', counter.value, { min: FIRST_COUNTER.value, max: COUNTER_MAX });
  return counter;
}

export const formatBoard = (board: Board): string => toNotation(checkBoard(board));

/** Finds the keys to a run, as `marbles solve --json` does. The board may be given in notation. */
export function solve(board: Board | string, options: SolveOptions = {}): Answer {
  checkOptionNames(options, ['planner', 'goal', 'depth', 'heuristic', 'weight']);
  const solver = createSolver(options);
  // Going through notation checks a board that a program built. Notation has no undealt marble, but up to the first run
  // a stone behaves in the same way.
  const text = typeof board === 'string' ? board : formatBoard(board).replaceAll(UNDEALT, STONE);
  return solver(parseBoard(text));
}

/** The board after a key, or null if the key does nothing there. A run that the key makes stays on the line. */
export function press(board: Board, key: Key): Board | null {
  if (!KEYS.includes(key))
    throw new InputError(`The key is ${quote(String(key))}; it must be one of ${KEYS.join(', ')}`);
  const next = copyBoard(checkBoard(board));
  return pressKey(next, key) ? next : null;
}

export interface Chain {
  /** The run of each link, in order. It is empty if the line has no run. */
  links: Run[];
  /** How many marbles and stones the chain sends to the other board. */
  sent: number;
  /** The board and the counter as they stand after the chain. */
  board: Board;
  counter: Counter;
}

export interface ChainOptions {
  /** "classic" if left out. A bot can pass its `view.ruleset`. */
  ruleset?: Ruleset;
}

/** Plays out the run on the line, and all that follows from it. Each refill is a "?", which matches nothing. */
export function playChain(board: Board, counter: Counter = FIRST_COUNTER, options: ChainOptions = {}): Chain {
  checkOptionNames(options, ['ruleset']);
  const ruleset = parseRuleset('ruleset', options.ruleset ?? 'classic');
  const chain = resolveChain({ board: checkBoard(board), counter: checkCounter(counter), ruleset });
  return {
    links: chain.links.map(({ run }) => run),
    sent: totalSent(chain.links),
    board: chain.board,
    counter: chain.counter,
  };
}
