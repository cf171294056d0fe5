// Scores a formula on the project's boards, by the same count as an experiment on them.
import type { Formula } from '../ai/heuristic/language';
import { paperProblem, solvePaper } from '../ai/paper';
import { DEFAULT_DEPTH } from '../ai/plan';
import { solveShortest } from '../ai/shortest';
import { groupBy } from '../common/groups';
import { type Board, boardAfter, pitchLine } from '../rules/board';
import { findRun } from '../rules/run';
import { type BoardFigures, countBoards } from '../sweep/findings';

/** How the search did on one board. `keys` is null if it found no plan. */
export interface Searched {
  board: Board;
  keys: number | null;
  fewest: number;
  nodes: number;
}

/** At `count` positions that were `left` keys from a run, the formula guessed `h`. */
export interface Guess {
  left: number;
  h: number;
  count: number;
}

export interface Score {
  figures: BoardFigures;
  guesses: Guess[];
  /** The board on which the plan had the most keys too many. Of equals, it is the one that took the most nodes. */
  worst: Searched;
}

/** A formula that is not a finite number somewhere gets no score, but the board on which that happened. */
export interface Unscored {
  fault: string;
  board: Board;
}

/**
 * The formula's guess at each position on a shortest plan, from its start to its run, for the colour of that run. The keys
 * that are really left are known there, and a guess that is too high there is what hides the plan from A*.
 */
function guessesAlong(start: Board, plan: string, formula: Formula): Guess[] | Unscored {
  const run = findRun(pitchLine(boardAfter(start, plan)));
  const guesses: Guess[] = [];
  for (let pressed = 0; run !== null && pressed <= plan.length; pressed++) {
    const board = boardAfter(start, plan.slice(0, pressed));
    const problem = paperProblem(board, run.colour, formula);
    guesses.push({ left: plan.length - pressed, h: problem.heuristic?.(problem.start) ?? 0, count: 1 });
    if (problem.fault !== undefined) return { fault: problem.fault, board };
  }
  return guesses;
}

const excessOf = ({ keys, fewest }: Searched): number => (keys ?? Number.MAX_SAFE_INTEGER) - fewest;

/** Every board must have a run within the usual depth cap. */
export function scoreFormula(formula: Formula, boards: readonly Board[]): Score | Unscored {
  const searched: Searched[] = [];
  const guesses: Guess[] = [];
  for (const board of boards) {
    const { keys, expanded, fault } = solvePaper(board, DEFAULT_DEPTH, formula);
    if (fault !== undefined) return { fault, board };
    const shortest = solveShortest('exact', board, 3, DEFAULT_DEPTH).keys ?? '';
    const along = guessesAlong(board, shortest, formula);
    if ('fault' in along) return along;
    guesses.push(...along);
    searched.push({ board, keys: keys?.length ?? null, fewest: shortest.length, nodes: expanded });
  }
  const alike = groupBy(guesses, ({ left, h }) => `${left} ${h}`).values();
  return {
    figures: countBoards(searched.map((result) => ({ kind: 'board', ...result }))),
    guesses: Array.from(alike, (group) => ({ ...group[0], count: group.length })),
    worst: searched.toSorted((a, b) => excessOf(b) - excessOf(a) || b.nodes - a.nodes)[0],
  };
}
