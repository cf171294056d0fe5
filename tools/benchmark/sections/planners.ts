import { readFileSync } from 'node:fs';
import { EXAMPLE_FORMULAS } from '../../../src/core/ai/heuristic/examples';
import { parseFormula } from '../../../src/core/ai/heuristic/parse';
import { solvePaper } from '../../../src/core/ai/paper';
import { DEFAULT_DEPTH, type GoalSize, type Solution } from '../../../src/core/ai/plan';
import { solveShortest } from '../../../src/core/ai/shortest';
import type { Answer, Solver } from '../../../src/core/ai/solve';
import { median } from '../../../src/core/common/median';
import { sumOf } from '../../../src/core/common/sum';
import { solve } from '../../../src/core/library/boards';
import type { Board } from '../../../src/core/rules/board';
import { createStream } from '../../../src/core/rules/random';
import { dealBoard } from '../../../src/core/rules/round';
import { KINDS, type Kind, parsePositions, type SolvedPosition } from '../../../src/core/sweep/board-sets';
import { allOf, type Figure } from '../figure';
import type { Scope } from '../scope';
import { searchSignature } from '../signature';

/** The path is relative to the project's root, which is where npm runs a script. */
const POSITIONS_FILE = 'assets/positions.jsonl';

const FULL = { positions: 400, boards: 200, fives: 20, passes: 15 };
const SMALL = { positions: 40, boards: 20, fives: 3, passes: 1 };
/** This limit keeps the comparison of `exact` and `bfs` on fives within a minute and a few hundred megabytes. */
const RACE_NODE_LIMIT = 1_000_000;

export async function planners({ small }: Scope): Promise<Figure[]> {
  const sizes = small ? SMALL : FULL;
  const positions = parsePositions(readFileSync(POSITIONS_FILE, 'utf8')).slice(0, sizes.positions);
  const stream = createStream('bench');
  const boards = Array.from({ length: sizes.boards }, () => dealBoard(stream, 7));
  const { nodes, hash } = searchSignature();
  return [
    ...KINDS.flatMap((kind) => paperFigures(kind, positions)),
    checkRecorded('three', 3, positions),
    checkRecorded('five', 5, positions),
    compare(3, solveAll('exact', boards, 3), solveAll('bfs', boards, 3)),
    compare(4, solveAll('exact', boards, 4), solveAll('bfs', boards, 4)),
    ...raceForFive(boards.slice(0, sizes.fives)),
    ...typedAgainstBuiltIn(positions, sizes.passes),
    { label: 'signature: nodes', value: nodes },
    { label: 'signature: hash of the plans', value: hash },
  ];
}

type Found = Answer | Solution;

/** The plan's length, or null if there is no plan. A search that gave up gets NaN, which equals no other length. */
const lengthOf = ({ keys, gaveUp }: Found): number | null => (gaveUp ? Number.NaN : (keys?.length ?? null));

const solveAll = (planner: Solver, boards: readonly Board[], goal: GoalSize): Answer[] =>
  boards.map((board) => solve(board, { planner, goal }));

export interface PaperBaseline {
  /** The number of boards on which `paper` finds a plan. The means and the share below are over these boards. */
  boards: number;
  fewestKeys: number;
  paperKeys: number;
  shortestShare: number;
}

export function paperBaseline(kind: Kind, positions: readonly SolvedPosition[]): PaperBaseline {
  const solved = positions.flatMap(({ kind: own, board, three }) => {
    if (own !== kind || three === null) return [];
    const { keys } = solve(board);
    return keys === null ? [] : [{ three, found: keys.length }];
  });
  return {
    boards: solved.length,
    fewestKeys: sumOf(solved, ({ three }) => three) / solved.length,
    paperKeys: sumOf(solved, ({ found }) => found) / solved.length,
    shortestShare: solved.filter(({ three, found }) => found === three).length / solved.length,
  };
}

function paperFigures(kind: Kind, positions: readonly SolvedPosition[]): Figure[] {
  const { boards, fewestKeys, paperKeys, shortestShare } = paperBaseline(kind, positions);
  return [
    { label: `${boards} ${kind} boards: fewest keys, mean`, value: fewestKeys },
    { label: `${boards} ${kind} boards: paper's keys, mean`, value: paperKeys },
    { label: `${boards} ${kind} boards: paper is shortest`, value: shortestShare, unit: '%' },
  ];
}

function checkRecorded(
  field: 'three' | 'five',
  goal: GoalSize,
  positions: readonly SolvedPosition[],
): Figure {
  return allOf(
    `exact has the recorded length for a ${field}`,
    positions
      .filter((position) => position[field] !== undefined)
      .map((position) => lengthOf(solve(position.board, { planner: 'exact', goal })) === position[field]),
  );
}

function compare(goal: GoalSize, exact: readonly Found[], bfs: readonly Found[]): Figure {
  return allOf(
    `exact has the length of bfs for goal ${goal}`,
    bfs.flatMap((proof, index) => (proof.gaveUp ? [] : [lengthOf(exact[index]) === lengthOf(proof)])),
  );
}

function raceForFive(boards: readonly Board[]): Figure[] {
  const [exact, bfs] = (['exact', 'bfs'] as const).map((solver) => {
    const start = performance.now();
    const solutions = boards.map((board) => solveShortest(solver, board, 5, DEFAULT_DEPTH, RACE_NODE_LIMIT));
    return {
      solutions,
      ms: performance.now() - start,
      nodes: sumOf(solutions, ({ expanded }) => expanded),
    };
  });
  return [
    compare(5, exact.solutions, bfs.solutions),
    // Where bfs gave up, only its work up to the limit is counted, so such a board can only understate the ratios.
    { label: 'five: boards where bfs gave up', value: bfs.solutions.filter(({ gaveUp }) => gaveUp).length },
    { label: 'five: nodes of exact', value: exact.nodes },
    { label: 'five: nodes of bfs', value: bfs.nodes },
    { label: 'five: nodes, bfs over exact', value: bfs.nodes / exact.nodes },
    { label: 'five: time of exact', value: Math.round(exact.ms), unit: 'ms' },
    { label: 'five: time of bfs', value: Math.round(bfs.ms), unit: 'ms' },
    { label: 'five: time, bfs over exact', value: bfs.ms / exact.ms },
  ];
}

/** Times the paper's search with its own heuristic, and with that heuristic typed as a formula and parsed for each board. */
function typedAgainstBuiltIn(positions: readonly SolvedPosition[], passes: number): Figure[] {
  const boards = positions.filter(({ three }) => three !== null).map(({ board }) => board);
  const searchAll = (text?: string): { ms: number; found: string } => {
    const start = performance.now();
    const solutions = boards.map((board) =>
      solvePaper(board, DEFAULT_DEPTH, text === undefined ? undefined : parseFormula('The formula', text)),
    );
    return { ms: performance.now() - start, found: JSON.stringify(solutions) };
  };
  // Other formulas go first, as in the lab, so that the engine cannot specialise the evaluator for this one.
  for (const text of EXAMPLE_FORMULAS) searchAll(text);
  // A shared machine's speed drifts, so the two take turns, and each ratio compares timings from one pass.
  const pairs = Array.from({ length: passes }, () => ({
    builtIn: searchAll(),
    typed: searchAll('25 - 5*x'),
  }));
  return [
    allOf(
      '25 - 5x typed gives the plans and nodes of the built-in',
      pairs.map(({ builtIn, typed }) => builtIn.found === typed.found),
    ),
    {
      label: '25 - 5x: time of the built-in',
      value: Math.round(median(pairs.map(({ builtIn }) => builtIn.ms))),
      unit: 'ms',
    },
    {
      label: '25 - 5x: time, typed over built-in',
      value: median(pairs.map(({ builtIn, typed }) => typed.ms / builtIn.ms)),
    },
  ];
}
