// The boards that the planners are measured and tested on.
import positionsText from '../../../assets/positions.jsonl?raw';
import type { Board } from '../../core/rules/board';
import { parseBoard } from '../../core/rules/notation';
import { createStream } from '../../core/rules/random';
import { dealBoard } from '../../core/rules/round';

export const KINDS = ['opening', 'middle', 'crowded'] as const;
export type Kind = (typeof KINDS)[number];

export interface Position {
  kind: Kind;
  board: Board;
  /** The fewest keys, or null where it takes more than 15. Crowded boards have no figure for a five. */
  three: number | null;
  five?: number | null;
}

export function loadPositions(): Position[] {
  return positionsText
    .trim()
    .split('\n')
    .map((line) => {
      const position: Omit<Position, 'board'> & { board: string } = JSON.parse(line);
      return { ...position, board: parseBoard(position.board) };
    });
}

/** Opening boards, as a round deals them. */
export function dealBoards(seed: string, count: number, rows: number): Board[] {
  const stream = createStream(seed);
  return Array.from({ length: count }, () => dealBoard(stream, rows));
}
