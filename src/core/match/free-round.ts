// One board to try things on, with no drip, no clock and no opponent.
import type { Counter } from '../rules/attack';
import { type Board, copyBoard } from '../rules/board';
import { createRound, type Round } from '../rules/round';
import type { Special } from '../rules/specials';

export interface Position {
  board: Board;
  counter: Counter;
  /** Those that a refill may be. */
  specials: readonly Special[];
}

/** The seed deals the refills. */
export function freeRound({ board, counter, specials }: Position, seed: string): Round {
  const round = createRound({ seed, rows: 5, goal: { kind: 'free' }, specials: [specials, []] }, 1);
  round.sides[0].board = copyBoard(board);
  round.sides[0].counter = counter;
  return round;
}
