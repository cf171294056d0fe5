// The project's own sets of boards, each board with its computed fewest keys to a run.
import positionsText from '../../../assets/positions.jsonl?raw';
import type { Board } from '../rules/board';
import { parseBoard } from '../rules/notation';

export const KINDS = ['opening', 'middle', 'crowded'] as const;
export type Kind = (typeof KINDS)[number];

export const BOARD_SETS = ['all', ...KINDS] as const;

export interface SolvedPosition {
  kind: Kind;
  board: Board;
  /** The fewest keys to a three and to a five, or null if it takes more than 15. Crowded boards leave `five` out. */
  three: number | null;
  five?: number | null;
}

export function parsePositions(text: string): SolvedPosition[] {
  return text
    .trim()
    .split('\n')
    .map((line) => {
      const position: Omit<SolvedPosition, 'board'> & { board: string } = JSON.parse(line);
      return { ...position, board: parseBoard(position.board) };
    });
}

export const loadPositions = (): SolvedPosition[] => parsePositions(positionsText);

export const boardsOf = (set: string): Board[] =>
  loadPositions().flatMap(({ kind, board }) => (set === 'all' || set === kind ? [board] : []));

/** The boards that an experiment on all of them counts: those with a run within 15 keys. */
export const solvableBoards = (): Board[] =>
  loadPositions().flatMap(({ three, board }) => (three === null ? [] : [board]));
