import fc from 'fast-check';
import type { BotView, SideView } from '../../../src/core/ai/view';
import { COUNTER_MAX } from '../../../src/core/rules/attack';
import {
  type Board,
  COLUMNS,
  type Column,
  copyBoard,
  KEYS,
  type Key,
  MIN_COLUMN,
  pitchLine,
  pressKey,
  REACH,
  ROWS,
} from '../../../src/core/rules/board';
import { COLOURS, type Marble } from '../../../src/core/rules/marble';
import { RULESETS } from '../../../src/core/rules/ruleset';
import { findRun, type Run } from '../../../src/core/rules/run';
import { SPECIALS, STONE, WILD } from '../../../src/core/rules/specials';

export const WITH_SPECIALS: readonly Marble[] = [...COLOURS, ...COLOURS, WILD, STONE];

export const seeded = (numRuns: number): { seed: number; numRuns: number } => ({ seed: 1997, numRuns });

export const anyKey: fc.Arbitrary<Key> = fc.constantFrom(...KEYS);

function anyColumn(marbles: readonly Marble[], tallest: number): fc.Arbitrary<Column> {
  return fc
    .array(fc.constantFrom(...marbles), { minLength: MIN_COLUMN, maxLength: tallest, size: 'max' })
    .chain((stack) =>
      fc
        .integer({ min: Math.max(0, stack.length - 1 - REACH), max: Math.min(REACH, stack.length - 1) })
        .map((above) => ({ marbles: stack, above })),
    );
}

/** Any legal board. Its line may match. */
export function anyBoard(marbles: readonly Marble[] = COLOURS, tallest: number = ROWS): fc.Arbitrary<Board> {
  return fc.noBias(
    fc.record({
      columns: fc.array(anyColumn(marbles, tallest), { minLength: COLUMNS, maxLength: COLUMNS }),
      cursor: fc.nat(COLUMNS - 1),
    }),
  );
}

export const matchOn = (board: Board): Run | null => findRun(pitchLine(board));

export const quietBoard = (marbles?: readonly Marble[], tallest?: number): fc.Arbitrary<Board> =>
  anyBoard(marbles, tallest).filter((board) => matchOn(board) === null);

export function anyView(board: fc.Arbitrary<Board>): fc.Arbitrary<BotView> {
  const side: fc.Arbitrary<SideView> = fc.record({
    board,
    counter: fc.record({
      colour: fc.constantFrom(...COLOURS),
      value: fc.integer({ min: 1, max: COUNTER_MAX }),
    }),
    incoming: fc.nat(10),
    sent: fc.nat(300),
    cleared: fc.nat(600),
    specials: fc.subarray([...SPECIALS]),
  });
  return fc
    .tuple(side, side, fc.nat(36_000), fc.integer({ min: 50, max: 2000 }), fc.constantFrom(...RULESETS))
    .map(([own, opponent, tick, stepMs, ruleset]) => ({ ...own, opponent, tick, stepMs, ruleset }));
}

/** Plays a plan by the rules and returns the match it ends in. Throws if a key is blocked or follows a match. */
export function playPlan(start: Board, keys: string): Run | null {
  const board = copyBoard(start);
  for (const key of keys) {
    if (matchOn(board) !== null) throw new Error(`${keys} goes on after a match`);
    if (!pressKey(board, key as Key)) throw new Error(`${keys} has a blocked key`);
  }
  return matchOn(board);
}
