import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { BoardTable } from '../../../src/core/ai/board-table';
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
import { landInert, packMarked, pressMarked } from '../../../src/core/ai/packed-chain';
import { addMarble, copyBoard, landingColumn, pressKey, ROWS } from '../../../src/core/rules/board';
import { formatBoard } from '../../../src/core/rules/notation';
import { STONE } from '../../../src/core/rules/specials';
import { anyBoard, anyKey, matchOn, seeded, WITH_SPECIALS } from './arbitraries';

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

  it('carries its bombs, refugees and stones along', () => {
    const property = fc.property(
      anyBoard([...WITH_SPECIALS, 'R*', 'G+']),
      fc.array(anyKey, { minLength: 30 }),
      (start, keys) => {
        const board = copyBoard(start);
        const packed = packMarked(board);
        for (const key of keys) expect(pressMarked(packed, key)).toBe(pressKey(board, key));
        expect(packed).toEqual(packMarked(board));
      },
    );
    fc.assert(property, seeded(100));
  });

  it('lands a marble where the rules do, and none on a full board', () => {
    const property = fc.property(anyBoard(), (start) => {
      const board = copyBoard(start);
      const packed = packMarked(board);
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
    const boards = fc.sample(anyBoard(), { seed: 1, numRuns: 300 }).map((board) => packBoard(board));
    const table = new BoardTable();
    const ids = boards.map((board) => table.idOf(board));
    expect(boards.map((board) => table.idOf(board))).toEqual(ids);
    expect(ids.map((id) => table.load(id, new Int32Array(WORDS)))).toEqual(boards);
  });
});
