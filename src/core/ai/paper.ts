// The A* search of Sutanto's paper, implemented faithfully. docs/ai.md says why its plans are not always shortest.

import { sumOf } from '../common/sum';
import { type Board, COLUMNS, type Key } from '../rules/board';
import { COLOURS, type Colour } from '../rules/marble';
import { movesTo, pathTo, Search, type SearchNode, type SearchOptions } from '../search/search';
import { BoardTable } from './board-table';
import { asCost, describeFault, guessOf, type Heuristic } from './heuristic/heuristic';
import {
  BELOW,
  codeOf,
  colourMask,
  cursorOf,
  lineOf,
  nearest,
  packBoard,
  packedRun,
  pressPacked,
  unpackBoard,
  WORDS,
} from './packed-board';
import type { BoardProblem, Solution } from './plan';

/** The node limit for each target colour. The depth cap alone does not bound the work on a crowded board. */
const NODE_LIMIT = 30_000;

/** How many nodes the search for one colour expanded. */
export interface ColourSearch {
  colour: Colour;
  expanded: number;
}

export interface PaperSolution extends Solution {
  /** The colour whose search gave the plan, or null if there is no plan. */
  target: Colour | null;
  /** The plan's g and h, at the start and after each compound move. */
  steps: { g: number; h: number }[];
  searches: ColourSearch[];
}

export function paperProblem(board: Board, target: Colour, heuristic?: Heuristic): BoardProblem {
  const guess = guessOf(heuristic);
  const table = new BoardTable();
  const code = codeOf(target);
  const current = new Int32Array(WORDS);
  const next = new Int32Array(WORDS);
  const guessed = new Int32Array(WORDS);

  /**
   * Walks to a column and presses a key there `times` times, stopping early at a run. Returns the keys and leaves the
   * board in `next`, or returns null if the move is blocked or empty.
   */
  function compoundMove(column: number, key: Key, times: number): string | null {
    if (times === 0) return null;
    next.set(current);
    let keys = '';
    while (cursorOf(next) !== column) {
      const step = cursorOf(next) < column ? 'R' : 'L';
      pressPacked(next, step);
      keys += step;
    }
    for (let pressed = 0; pressed < times && packedRun(lineOf(next)) === 0; pressed++) {
      if (!pressPacked(next, key)) return null;
      keys += key;
    }
    return keys;
  }

  const problem: BoardProblem = {
    start: table.idOf(packBoard(board)),
    boardOf: (state) => unpackBoard(table.load(state, new Int32Array(WORDS))),
    isGoal: (state) => packedRun(table.line(state)) !== 0,
    heuristic(state) {
      const value = guess(table.load(state, guessed), code);
      if (!Number.isFinite(value))
        problem.fault ??= describeFault(heuristic, value, { start: board, colour: target, node: guessed });
      return asCost(value);
    },
    expand(state, visit) {
      table.load(state, current);
      const offer = (keys: string | null): void => {
        if (keys !== null) visit(table.idOf(next), keys, keys.length);
      };
      for (let column = 0; column < COLUMNS; column++) {
        offer(compoundMove(column, 'D', nearest(colourMask(current[column], code))));
        offer(compoundMove(column, 'U', nearest(colourMask(current[BELOW + column], code))));
        offer(compoundMove(column, 'D', 1));
      }
      offer(compoundMove(cursorOf(current), 'T', 1));
    },
  };
  return problem;
}

export function paperOptions(depth: number): SearchOptions<number, string> {
  return { order: 'a-star', maxCost: depth, nodeLimit: NODE_LIMIT };
}

/** Searches for each colour in turn, and keeps the first of the shortest plans. */
export function solvePaper(board: Board, depth: number, heuristic?: Heuristic): PaperSolution {
  let best: SearchNode<number, string> | null = null;
  let target: Colour | null = null;
  let gaveUp = false;
  let fault: string | undefined;
  const searches: ColourSearch[] = [];
  for (const colour of COLOURS) {
    const problem = paperProblem(board, colour, heuristic);
    const result = new Search(problem, paperOptions(depth)).run();
    searches.push({ colour, expanded: result.expanded });
    gaveUp ||= result.gaveUp;
    fault ??= problem.fault;
    if (result.goal !== null && (best === null || result.goal.g < best.g)) {
      best = result.goal;
      target = colour;
    }
  }
  const effort = { expanded: sumOf(searches, ({ expanded }) => expanded), searches, fault };
  if (best === null) return { keys: null, gaveUp, target, steps: [], ...effort };
  const steps = pathTo(best).map(({ g, h }) => ({ g, h }));
  return { keys: movesTo(best).join(''), gaveUp: false, target, steps, ...effort };
}
