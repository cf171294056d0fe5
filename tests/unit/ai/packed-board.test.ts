import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BoardTable } from '../../../src/core/ai/board-table';
import {
  COUNTER,
  counterValue,
  LOAD,
  REMOVED,
  resolveChain,
  SENT,
  startFuture,
} from '../../../src/core/ai/master/future';
import {
  codeOf,
  lineOf,
  packBoard,
  packedRun,
  pressPacked,
  runColour,
  runSize,
  runStart,
  unpackBoard,
  WORDS,
} from '../../../src/core/ai/packed-board';
import { landInert } from '../../../src/core/ai/packed-chain';
import type { BotView } from '../../../src/core/ai/view';
import { scoreRun } from '../../../src/core/rules/attack';
import {
  addMarble,
  copyBoard,
  countMarbles,
  landingColumn,
  MIN_COLUMN,
  pressKey,
  ROWS,
  removeMarble,
} from '../../../src/core/rules/board';
import { formatBoard } from '../../../src/core/rules/notation';
import { STONE, WILD } from '../../../src/core/rules/specials';
import { anyBoard, anyKey, anyView, matchOn, seeded, WITH_SPECIALS } from './arbitraries';

describe('the packed board', () => {
  it('follows the rules through any keys', () => {
    const property = fc.property(
      anyBoard(WITH_SPECIALS),
      fc.array(anyKey, { minLength: 30 }),
      (start, keys) => {
        const board = copyBoard(start);
        const packed = packBoard(board);
        for (const key of keys) {
          expect(pressPacked(packed, key)).toBe(pressKey(board, key));
          expect(formatBoard(unpackBoard(packed))).toBe(formatBoard(board));
          const run = packedRun(lineOf(packed));
          const match = matchOn(board);
          expect([runStart(run), runSize(run), runColour(run)]).toEqual(
            match === null ? [0, 0, 0] : [match.start, match.size, codeOf(match.colour)],
          );
        }
      },
    );
    fc.assert(property, seeded(200));
  });

  it('lands a marble where the rules do, and none on a full board', () => {
    const property = fc.property(anyBoard(), (start) => {
      const board = copyBoard(start);
      const packed = packBoard(board);
      for (let landed = 0; landed < 55; landed++) {
        const column = board.columns[landingColumn(board)];
        if (column.marbles.length < ROWS) addMarble(column, STONE);
        landInert(packed);
        expect(formatBoard(unpackBoard(packed))).toBe(formatBoard(board));
      }
    });
    fc.assert(property, seeded(50));
  });

  it('keeps its id in a table as the table grows', () => {
    const boards = fc.sample(anyBoard(), { seed: 1, numRuns: 300 }).map(packBoard);
    const table = new BoardTable();
    const ids = boards.map((board) => table.idOf(board));
    expect(boards.map((board) => table.idOf(board))).toEqual(ids);
    expect(ids.map((id) => table.load(id, new Int32Array(WORDS)))).toEqual(boards);
  });
});

/** A chain by the rules' own functions, with a stone for each marble that is not dealt yet. */
function chainByRules(view: BotView): {
  board: string;
  links: number;
  sent: number;
  counter: number[];
  load: number;
} {
  const board = copyBoard(view.board);
  let { counter } = view;
  let links = 0;
  let sent = 0;
  for (let run = matchOn(board); run !== null; run = matchOn(board)) {
    const score = scoreRun(run, ++links, counter);
    counter = score.counter;
    sent += score.sent;
    for (const column of board.columns.slice(run.start, run.start + run.size)) {
      removeMarble(column, column.above);
      if (column.marbles.length < MIN_COLUMN) addMarble(column, STONE);
    }
  }
  return {
    board: formatBoard(board),
    links,
    sent,
    counter: [codeOf(counter.colour), counter.value],
    load: countMarbles(board),
  };
}

describe("master's chains", () => {
  it('clear, refill, send and count as the rules do', () => {
    // With so few colours, long chains and fives are common.
    const matching = anyBoard(['R', 'R', 'R', 'G', 'G', WILD]).filter((board) => matchOn(board) !== null);
    const noArrivals = new Int16Array(1);
    let longest = 0;
    const property = fc.property(anyView(matching), (view) => {
      const future = startFuture(view);
      const links = resolveChain(future, noArrivals);
      longest = Math.max(longest, links);
      expect({
        board: formatBoard(unpackBoard(future)),
        links,
        sent: future[SENT],
        counter: [future[COUNTER] & 7, counterValue(future[COUNTER])],
        load: future[LOAD],
      }).toEqual(chainByRules(view));
      expect(future[REMOVED]).toBe(countMarbles(view.board) - future[LOAD]);
    });
    fc.assert(property, seeded(500));
    expect(longest).toBeGreaterThan(6);
  });
});
