import type { Command } from 'commander';
import { DEFAULT_DEPTH, GOAL_SIZES, type Solution } from '../core/ai/plan';
import { checkSolvable, checkSolver, SOLVERS, solve } from '../core/ai/solve';
import { InputError, messageOf } from '../core/common/input-error';
import { DEPTH, parseChoice, parseWhole } from '../core/match/settings';
import { describeBytes } from '../core/replay/limits';
import { decodeText } from '../core/replay/text';
import type { Board } from '../core/rules/board';
import { EXAMPLE_BOARD, formatBoard, parseBoard } from '../core/rules/notation';
import { readFileUpTo } from './files';
import { printJson, printTable } from './output';

const MAX_INPUT_BYTES = 16 * 1024 * 1024;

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
  const boards = words.length > 0 ? [readBoard(words.join(' '))] : await readBoards();
  const rows: (string | number)[][] = [['board', 'keys', 'length', 'expanded']];
  for (const board of boards) {
    const solution = solve(solver, board, goal, depth);
    const { keys, expanded, gaveUp } = solution;
    if (options.json) printJson(gaveUp ? { keys, expanded, gaveUp } : { keys, expanded });
    else rows.push([formatBoard(board), describe(solution, depth), keys?.length ?? '-', expanded]);
  }
  if (!options.json) printTable(rows);
}

function describe({ keys, gaveUp }: Solution, depth: number): string {
  return keys ?? (gaveUp ? 'gave up at the node limit' : `none found within ${depth} keys`);
}

function readBoard(text: string): Board {
  const board = parseBoard(text);
  checkSolvable(board);
  return board;
}

async function readBoards(): Promise<Board[]> {
  if (process.stdin.isTTY) console.error('Type one board a line, then Ctrl-D.');
  const bytes = await readFileUpTo('-', MAX_INPUT_BYTES);
  if (bytes.length > MAX_INPUT_BYTES)
    throw new InputError(`The input is over ${describeBytes(MAX_INPUT_BYTES)}`);
  const boards = decodeText(bytes)
    .split(/\r\n|[\r\n]/)
    .flatMap((line, index) => {
      try {
        return line.trim() === '' ? [] : [readBoard(line)];
      } catch (error) {
        throw new InputError(`Line ${index + 1}: ${messageOf(error)}`);
      }
    });
  if (boards.length === 0) throw new InputError(`No board was given; one looks like "${EXAMPLE_BOARD}"`);
  return boards;
}
