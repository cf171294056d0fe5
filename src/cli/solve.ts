import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import * as v from 'valibot';
import { DEFAULT_DEPTH, GOAL_SIZES, type Solution } from '../core/ai/plan';
import { checkSolvable, checkSolver, SOLVERS, solve } from '../core/ai/solve';
import { InputError, messageOf } from '../core/common/input-error';
import { formatCount } from '../core/common/words';
import { DEPTH, parseChoice, parseWhole } from '../core/match/settings';
import type { Board } from '../core/rules/board';
import { EXAMPLE_BOARD, formatBoard, parseBoard } from '../core/rules/notation';
import { readInputLines } from './files';
import { clearProgress, createReporter, createTable, printJson } from './output';

const MAX_LINE_LENGTH = 65_536;
const HEADINGS = ['board', 'keys', 'length', 'expanded'];

interface Options {
  planner?: string;
  goal: string;
  depth: string;
  json?: boolean;
}

export function addSolve(program: Command): void {
  program
    .command('solve')
    .description('find the keys to a match')
    .argument('[BOARD...]', 'a board in notation; without it, one board a line from standard input')
    .option('--planner <NAME>', 'paper, exact or bfs (default: paper for a three, else exact)')
    .option('--goal <N>', 'the size of the match: 3, 4 or 5', '3')
    .option('--depth <N>', `move-depth cap, at most ${DEPTH.max}`, String(DEFAULT_DEPTH))
    .option('--json', 'print one JSON object a board')
    .addHelpText('after', `\nExample:\n  marbles solve "${EXAMPLE_BOARD}" --planner exact --goal 5`)
    .action(run);
}

async function run(words: string[], options: Options): Promise<void> {
  const goal = parseChoice('--goal', options.goal, GOAL_SIZES);
  const solver = parseChoice('--planner', options.planner ?? (goal === 3 ? 'paper' : 'exact'), SOLVERS);
  const depth = parseWhole('--depth', options.depth, DEPTH);
  checkSolver(solver, goal);
  const addRows = createTable();
  let solved = 0;
  for await (const board of words.length > 0 ? [readBoard(words.join(' '))] : readBoards()) {
    const report = createReporter();
    const solution = solve(solver, board, goal, depth, (share) =>
      report(share, `Searching: ${Math.round(100 * share)}% of the node limit`),
    );
    clearProgress();
    const { keys, expanded, gaveUp } = solution;
    const row = [formatBoard(board), describe(solution, depth), keys?.length ?? '-', expanded];
    if (options.json) printJson(gaveUp ? { keys, expanded, gaveUp } : { keys, expanded });
    else addRows(solved === 0 ? [HEADINGS, row] : [row]);
    solved++;
    // Word that the output was closed arrives only between turns of the event loop.
    await setImmediate();
  }
  if (solved === 0) throw new InputError(`No board was given; one looks like "${EXAMPLE_BOARD}"`);
}

function describe({ keys, gaveUp }: Solution, depth: number): string {
  return keys ?? (gaveUp ? 'gave up at the node limit' : `none found within ${depth} keys`);
}

const jsonLine = v.pipe(v.string(), v.trim(), v.parseJson(), v.object({ board: v.string() }));

/** In notation, or as the "board" of a JSON object. */
function readBoard(text: string): Board {
  if (text.length > MAX_LINE_LENGTH)
    throw new InputError(`It is over ${formatCount(MAX_LINE_LENGTH)} characters long`);
  const json = text.trimStart().startsWith('{') ? v.safeParse(jsonLine, text) : null;
  if (json?.success === false) throw new InputError(`JSON must be like {"board": "${EXAMPLE_BOARD}"}`);
  const board = parseBoard(json?.output.board ?? text);
  checkSolvable(board);
  return board;
}

async function* readBoards(): AsyncGenerator<Board> {
  if (process.stdin.isTTY) console.error('Type one board a line, then Ctrl-D.');
  let number = 0;
  for await (const line of readInputLines(MAX_LINE_LENGTH)) {
    number++;
    try {
      if (line.trim() !== '' || line.length > MAX_LINE_LENGTH) yield readBoard(line);
    } catch (error) {
      throw new InputError(`Line ${number}: ${messageOf(error)}`);
    }
  }
}
