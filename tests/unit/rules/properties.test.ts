import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countMarbles, pitchLine } from '../../../src/core/rules/board';
import { hashRound } from '../../../src/core/rules/hash';
import { formatBoard, parseBoard } from '../../../src/core/rules/notation';
import { copyRound, createRound, stepRound } from '../../../src/core/rules/round';
import { findRun } from '../../../src/core/rules/run';
import { brokenInvariant } from '../../../tools/simulation/invariants';
import { anyKeyPairs, anyOptions, roundWith, SEEDED } from '../support/rounds';

const forAnyPlay = (check) =>
  fc.assert(
    fc.property(
      anyOptions,
      anyKeyPairs,
      (options, pairs) => void check(createRound(options, 1), pairs, options),
    ),
    SEEDED,
  );

const playPairs = (round, pairs) => pairs.flatMap((keys) => stepRound(round, ({ seat }) => keys[seat]));

test('a round opens on equal, centred boards with no match', () => {
  forAnyPlay(({ sides }, _pairs, { rows }) => {
    expect(sides[1]).toEqual({ ...sides[0], seat: 1 });
    expect(sides[0].board.columns.map(({ marbles, above }) => [marbles.length, above])).toEqual(
      Array(5).fill([rows, (rows - 1) / 2]),
    );
    expect(findRun(pitchLine(sides[0].board))).toBeNull();
  });
});

test('stacks stay unbroken and on the line after every tick', () => {
  forAnyPlay((round, pairs) => {
    for (const keys of pairs) {
      playPairs(round, [keys]);
      expect(brokenInvariant(round)).toBeNull();
    }
  });
});

test('the invariant check notices a stack off the line and a run left standing', () => {
  const round = roundWith('RG(R)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB');
  expect(brokenInvariant(round)).toMatch(/a run and its clearing/);
  round.sides[0].board.columns[0].above = 5;
  expect(brokenInvariant(round)).toMatch(/column 1/);
});

test('marbles are conserved: keys only rearrange them, and events account for the rest', () => {
  const contents = ({ columns }) =>
    columns
      .flatMap(({ marbles }) => marbles)
      .sort()
      .join();
  forAnyPlay((round, pairs) => {
    const { board } = round.sides[0];
    for (const keys of pairs) {
      const before = { count: countMarbles(board), contents: contents(board) };
      const events = playPairs(round, [keys]).filter(({ seat }) => seat === 0);
      const added = events.filter(({ type }) => type === 'add').length;
      const removed = events.flatMap(({ cells = [] }) => cells).length;
      if (added + removed === 0) expect(contents(board)).toBe(before.contents);
      else expect(countMarbles(board)).toBe(before.count + added - removed);
    }
  });
});

test('notation round-trips', () => {
  forAnyPlay((round, pairs) => {
    playPairs(round, pairs);
    for (const { board } of round.sides) expect(parseBoard(formatBoard(board))).toEqual(board);
  });
});

test('a copy, also one through JSON, continues identically and shares nothing', () => {
  forAnyPlay((round, pairs) => {
    playPairs(round, pairs);
    const copies = [copyRound(round), JSON.parse(JSON.stringify(round))];
    const before = hashRound(round);
    const events = playPairs(round, pairs);
    for (const copy of copies) {
      expect(hashRound(copy)).toBe(before);
      expect(playPairs(copy, pairs)).toEqual(events);
      expect(copy).toEqual(round);
    }
  });
});

test('swapping seats mirrors a round', () => {
  forAnyPlay((round, pairs) => {
    const mirror = copyRound(round);
    playPairs(round, pairs);
    playPairs(
      mirror,
      pairs.map((keys) => keys.toReversed()),
    );
    expect(mirror.sides.toReversed().map((side, seat) => ({ ...side, seat }))).toEqual(round.sides);
  });
});
