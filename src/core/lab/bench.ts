// The position on the marble bench: its form as a link, and the editing of its board.
import { readFields } from '../address/fields';
import { DEFAULT_DEPTH, GOAL_SIZES, type GoalSize, MAX_DEPTH } from '../ai/plan';
import { InputError, quote } from '../common/input-error';
import { type Board, copyBoard, MIN_COLUMN, REACH } from '../rules/board';
import { COLOURS, type Colour } from '../rules/marble';
import { EXAMPLE_BOARD, formatBoard, parseBoard } from '../rules/notation';

export interface Position {
  board: Board;
  depth: number;
  goal: GoalSize;
}

export const EXAMPLE_POSITION: Position = { board: parseBoard(EXAMPLE_BOARD), depth: DEFAULT_DEPTH, goal: 3 };

export const formatLink = ({ board, depth, goal }: Position): string =>
  `lab=${encodeURIComponent(formatBoard(board))}&depth=${depth}&goal=${goal}`;

/** Throws an InputError that names the fault. */
export function parseLink(link: string): Position {
  // A "+" marks a refugee here, and is not a space.
  const fields = readFields(link.replaceAll('+', '%2B'), ['lab', 'depth', 'goal'], 'lab');
  // A board may end in a bracket, but never as a sentence does.
  const board = parseBoard(fields.get('lab')?.replace(/\p{Term}{1,3}$/u, '') ?? '');
  const depthText = fields.get('depth') ?? `${EXAMPLE_POSITION.depth}`;
  const depth = Number(depthText);
  if (!/^\d+$/.test(depthText) || depth < 1 || depth > MAX_DEPTH) {
    throw new InputError(`The depth cap is ${quote(depthText)}; it must be from 1 to ${MAX_DEPTH}`);
  }
  const goalText = fields.get('goal') ?? `${EXAMPLE_POSITION.goal}`;
  const goal = GOAL_SIZES.find((size) => `${size}` === goalText);
  if (goal === undefined) throw new InputError(`The goal is ${quote(goalText)}; it must be 3, 4 or 5`);
  return { board, depth, goal };
}

export const TOOLS = [...COLOURS, 'erase', 'cursor'] as const;
export type Tool = Colour | 'erase' | 'cursor';

/**
 * Uses a tool on a cell; row 0 is the top. A column has no gaps, so painting beyond its end fills
 * the cells between, and erasing takes a marble with all beyond it. Returns a refusal as text.
 */
export function editBoard(board: Board, tool: Tool, column: number, row: number): Board | string {
  if (tool === 'cursor') return { ...board, cursor: column };
  const edited = copyBoard(board);
  const stack = edited.columns[column];
  const index = row - REACH + stack.above;
  if (tool === 'erase') {
    if (row === REACH) return 'A column always covers the pitch line.';
    if (row > REACH) stack.marbles.splice(index);
    else stack.above -= stack.marbles.splice(0, index + 1).length;
    return stack.marbles.length < MIN_COLUMN ? `A column keeps at least ${MIN_COLUMN} marbles.` : edited;
  }
  for (; stack.above < REACH - row; stack.above++) stack.marbles.unshift(tool);
  while (stack.marbles.length <= index) stack.marbles.push(tool);
  stack.marbles[Math.max(0, index)] = tool;
  return edited;
}
