import { setImmediate } from 'node:timers/promises';
import type { Command } from 'commander';
import { MAX_LINE_LENGTH, NO_BOARD, readBoards, readLine } from '../core/ai/board-lines';
import { DEFAULT_DEPTH } from '../core/ai/plan';
import { type Answer, createSolver } from '../core/ai/solve';
import { DEPTH, WEIGHT } from '../core/ai/tuning';
import { InputError } from '../core/common/input-error';
import type { Board } from '../core/rules/board';
import { EXAMPLE_BOARD, formatBoard } from '../core/rules/notation';
import { readInputLines } from './files';
import { FORMULA_HELP } from './match-options';
import { clearProgress, createReporter, createTable, printJson } from './output';

const HEADINGS = ['board', 'keys', 'length', 'expanded'];

interface Options {
  planner?: string;
  goal: string;
  depth: string;
  heuristic?: string;
  weight?: string;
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
    .option('--heuristic <FORMULA>', 'for paper: its guess of the keys left (default: 25-5*x)')
    .option('--weight <N>', `short for the formula N*(5-x), with N from ${WEIGHT.min} to ${WEIGHT.max}`)
    .option('--json', 'print one JSON object a board')
    .addHelpText(
      'after',
      `${FORMULA_HELP}\nExamples:\n  marbles solve "${EXAMPLE_BOARD}" --planner exact --goal 5\n` +
        `  marbles solve "${EXAMPLE_BOARD}" --heuristic "d + 2*max(0, 3-n)"`,
    )
    .action(run);
}

async function run(words: string[], options: Options): Promise<void> {
  const solver = createSolver(options, '--');
  const addRows = createTable();
  let solved = 0;
  for await (const board of words.length > 0 ? readBoards(words.join(' ')) : readInputBoards()) {
    const report = createReporter();
    const answer = solver(board, (share) =>
      report(share, `Searching: ${Math.round(100 * share)}% of the node limit`),
    );
    clearProgress();
    const row = [
      formatBoard(board),
      describe(answer, Number(options.depth)),
      answer.keys?.length ?? '-',
      answer.expanded,
    ];
    if (options.json) printJson(answer);
    else addRows(solved === 0 ? [HEADINGS, row] : [row]);
    solved++;
    // Yield to the event loop, which is the only way to learn that the output has been closed.
    await setImmediate();
  }
  if (solved === 0) throw new InputError(NO_BOARD);
}

function describe({ keys, gaveUp }: Answer, depth: number): string {
  return keys ?? (gaveUp ? 'gave up at the node limit' : `none found within ${depth} keys`);
}

async function* readInputBoards(): AsyncGenerator<Board> {
  if (process.stdin.isTTY) console.error('Type one board a line, then Ctrl-D.');
  for await (const [line, number] of readInputLines(MAX_LINE_LENGTH)) yield* readLine(line, number);
}
