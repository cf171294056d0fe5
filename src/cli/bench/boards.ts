import type { Board } from '../../core/rules/board';
import { createStream } from '../../core/rules/random';
import { dealBoard } from '../../core/rules/round';

/** Opening boards, as a round deals them. */
export function dealBoards(seed: string, count: number, rows: number): Board[] {
  const stream = createStream(seed);
  return Array.from({ length: count }, () => dealBoard(stream, rows));
}
