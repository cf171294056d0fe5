// The two resolvers, against the rules as a round plays them: tick by tick.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainLength } from '../../../src/core/ai/chains';
import {
  COUNTER,
  counterValue,
  LOAD,
  playChain,
  REFILLED,
  REMOVED,
  SENT,
  startFuture,
} from '../../../src/core/ai/master/future';
import { chainBehind, rowAbove } from '../../../src/core/ai/master/prospects';
import { codeOf, packBoard } from '../../../src/core/ai/packed-board';
import { botView } from '../../../src/core/ai/view';
import { scoreRun } from '../../../src/core/rules/attack';
import { copyBoard, countMarbles, pressKey } from '../../../src/core/rules/board';
import { resolveChain } from '../../../src/core/rules/chain';
import { formatBoard } from '../../../src/core/rules/notation';
import { SPECIALS } from '../../../src/core/rules/specials';
import { anyBoard, matchOn, seeded } from '../ai/arbitraries';
import { play, roundWith } from '../support/rounds';

// With so few colours, long chains and fives are common.
const PLAIN = ['R', 'R', 'R', 'G', 'G', 'W'];
/** Stands for a marble that is not dealt yet: it matches nothing and, unlike a stone, never crumbles. */
const UNDEALT = '?';

function rotated(start) {
  const board = copyBoard(start);
  pressKey(board, 'T');
  return board;
}

const aboutToMatch = (marbles) => anyBoard(marbles).filter((board) => matchOn(rotated(board)) !== null);
const anyCounter = fc.record({ colour: fc.constantFrom('R', 'G'), value: fc.integer({ min: 1, max: 20 }) });
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** Rotates the line in a real round, and plays until the chain ends. */
function chainInRound(round, afterEvent = () => undefined) {
  const events = play(round, 'T');
  while (round.sides[0].clearing !== null) {
    const next = play(round, '.');
    next.forEach(afterEvent);
    events.push(...next);
  }
  return events;
}

test('the readable resolver plays a chain as a round does, special marbles included', () => {
  const options = { goal: { kind: 'free' }, specials: [SPECIALS, []] };
  let longest = 0;
  const property = fc.property(
    aboutToMatch([...PLAIN, ...PLAIN, 'R*', 'G+', 'S']),
    fc.string(),
    (start, seed) => {
      const round = roundWith(formatBoard(start), undefined, { ...options, seed });
      const events = chainInRound(round);
      const dealt = ofType(events, 'add').map(({ marble }) => marble);
      const board = rotated(start);
      const chain = resolveChain(board, () => dealt.shift());
      expect(chain.map(({ run }) => run)).toEqual(ofType(events, 'match').map(({ run }) => run));
      expect(chain.map(({ cells }) => cells)).toEqual(ofType(events, 'remove').map(({ cells }) => cells));
      expect([board, dealt]).toEqual([round.sides[0].board, []]);
      longest = Math.max(longest, chain.length);
    },
  );
  fc.assert(property, seeded(300));
  expect(longest).toBeGreaterThan(6);
});

test('the packed resolver clears, refills, sends and counts as a round and the readable one do', () => {
  let longest = 0;
  const property = fc.property(aboutToMatch(PLAIN), anyCounter, (start, counter) => {
    const round = roundWith(formatBoard(start), counter, { goal: { kind: 'free' } });
    const [side] = round.sides;
    const future = startFuture({ ...botView(round, 0, 0, 300), board: rotated(start) });
    const links = playChain(future, new Int16Array(1));
    const events = chainInRound(round, ({ type, column, end }) => {
      if (type !== 'add') return;
      side.board.columns[column].marbles.splice(end === 'top' ? 0 : -1, 1, UNDEALT);
    });

    const readable = rotated(start);
    expect(resolveChain(readable, () => UNDEALT)).toHaveLength(links);
    expect(readable).toEqual(side.board);
    expect([ofType(events, 'match').length, chainLength(rotated(start))]).toEqual([links, links]);
    const expected = packBoard(JSON.parse(JSON.stringify(side.board).replaceAll(UNDEALT, 'S')));
    expect(future.slice(0, expected.length)).toEqual(expected);
    expect([future[COUNTER] & 7, counterValue(future[COUNTER])]).toEqual([
      codeOf(side.counter.colour),
      side.counter.value,
    ]);
    expect([SENT, LOAD, REMOVED, REFILLED].map((field) => future[field])).toEqual([
      side.sent,
      countMarbles(side.board),
      countMarbles(start) - countMarbles(side.board),
      ofType(events, 'add').length,
    ]);
    longest = Math.max(longest, links);
  });
  fc.assert(property, seeded(500));
  expect(longest).toBeGreaterThan(6);
});

test('the chain that master sees behind a three is the one that the marbles above the line would make', () => {
  let promising = 0;
  const three = anyBoard(PLAIN).filter((board) => matchOn(board)?.size === 3);
  const property = fc.property(three, anyCounter, (board, counter) => {
    const packed = packBoard(board);
    const seen = chainBehind(
      packed,
      rowAbove(packed),
      matchOn(board).start,
      (counter.value << 3) | codeOf(counter.colour),
    );
    for (const { marbles, above } of board.columns) marbles.fill(UNDEALT, above + 1);
    const [, ...later] = resolveChain(board, () => UNDEALT);
    expect(seen).toBe(later.reduce((sum, { run }, index) => sum + scoreRun(run, index + 2, counter).sent, 0));
    promising += Number(seen > 0);
  });
  fc.assert(property, seeded(300));
  expect(promising).toBeGreaterThan(50);
});
