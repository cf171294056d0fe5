// The position on the lab's marble bench: its form as a URL fragment, and the editing of its board.
import { readFields } from '../address/fields';
import { type Formula, PAPER_FORMULA } from '../ai/heuristic/language';
import { formulaFrom, isPaperFormula } from '../ai/heuristic/parse';
import { DEFAULT_DEPTH, GOAL_SIZES, type GoalSize } from '../ai/plan';
import { formulaOfWeight, parseDepth, parseWeight } from '../ai/tuning';
import { InputError } from '../common/input-error';
import { parseChoice } from '../common/parse';
import { type Board, copyBoard, MIN_COLUMN, REACH } from '../rules/board';
import { COLOURS, type Colour } from '../rules/marble';
import { formatBoard, parseBoard } from '../rules/notation';
import { formatFormulaFragment } from './formula-fragment';

export interface BenchPosition {
  board: Board;
  depth: number;
  goal: GoalSize;
  /** `paper`'s heuristic. */
  formula: Formula;
}

/** On this board `paper` takes four keys with its own formula, and the other solvers take three. */
export const EXAMPLE_POSITION: BenchPosition = {
  board: parseBoard('KO(R)KK/KR(K)GK/OB(O)BB/BR(B)OK/RO(K)KR 3'),
  depth: DEFAULT_DEPTH,
  goal: 3,
  formula: formulaFrom(PAPER_FORMULA),
};

export function formatBenchFragment({ board, depth, goal, formula }: BenchPosition): string {
  const tuned = isPaperFormula(formula.text) ? '' : `&${formatFormulaFragment(formula.text)}`;
  return `lab=${encodeURIComponent(formatBoard(board))}&depth=${depth}&goal=${goal}${tuned}`;
}

function readFormula(heuristic?: string, weight?: string): Formula {
  if (heuristic !== undefined && weight !== undefined)
    throw new InputError('The address gives both heuristic and weight; keep one');
  const weighted = weight === undefined ? PAPER_FORMULA : formulaOfWeight(parseWeight('The weight', weight));
  return formulaFrom(heuristic ?? weighted);
}

/** Reads a position from a URL fragment. Throws an InputError that names the fault. */
export function parseBenchFragment(fragment: string): BenchPosition {
  // In a board, a "+" marks a refugee, and is not a space.
  const marked = fragment.replace(/^lab=[^&]*/, (board) => board.replaceAll('+', '%2B'));
  const fields = readFields(marked, ['lab', 'depth', 'goal', 'heuristic', 'weight'], 'lab');
  // This strips only sentence punctuation from the end, because a board may itself end in a bracket.
  const board = parseBoard(fields.get('lab')?.replace(/\p{Term}{1,3}$/u, '') ?? '');
  return {
    board,
    depth: parseDepth('The depth cap', fields.get('depth') ?? EXAMPLE_POSITION.depth),
    goal: parseChoice('The goal', fields.get('goal') ?? EXAMPLE_POSITION.goal, GOAL_SIZES),
    formula: readFormula(fields.get('heuristic'), fields.get('weight')),
  };
}

export const TOOLS = [...COLOURS, 'erase', 'cursor'] as const;
export type Tool = Colour | 'erase' | 'cursor';

/**
 * Uses a tool on a cell, where row 0 is the top. A column has no gaps, so painting beyond its end fills the cells
 * between, and erasing a marble also erases all beyond it. Returns the new board, or a message if the edit is refused.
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
