// The two resolvers, against the rules as a round plays them: tick by tick.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chainLength } from '../../../src/core/ai/chains';
import { Forecast } from '../../../src/core/ai/master/forecast';
import { PATTERNS, readPatterns } from '../../../src/core/ai/master/patterns';
import {
  COUNTER,
  counterValue,
  KEPT,
  playPackedChain,
  SENT,
  startState,
} from '../../../src/core/ai/master/search-state';
import { codeOf, packBoard } from '../../../src/core/ai/packed-board';
import { botView } from '../../../src/core/ai/view';
import { linkBonus, runAttack } from '../../../src/core/rules/attack';
import { copyBoard, countMarbles, pressKey } from '../../../src/core/rules/board';
import { lonePosition, removeRun, resolveChain } from '../../../src/core/rules/chain';
import { formatBoard } from '../../../src/core/rules/notation';
import { RULESETS } from '../../../src/core/rules/ruleset';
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
const anyRuleset = fc.constantFrom(...RULESETS);
const ofType = (events, wanted) => events.filter(({ type }) => type === wanted);

/** Rotates the line in a real round, and plays until the chain ends. */
function chainInRound(round, afterTick = () => undefined) {
  const events = play(round, 'T');
  while (round.sides[0].clearing !== null) {
    const next = play(round, '.');
    afterTick(next);
    events.push(...next);
  }
  return events;
}

test('the links that the resolver is sure of are those of a real round, special marbles included', () => {
  const options = { goal: { kind: 'free' }, specials: [SPECIALS, []] };
  let longest = 0;
  const property = fc.property(
    aboutToMatch([...PLAIN, ...PLAIN, 'R*', 'G+', 'S']),
    fc.string(),
    anyRuleset,
    (start, seed, ruleset) => {
      const round = roundWith(formatBoard(start), undefined, { ...options, seed, ruleset });
      const { counter } = round.sides[0];
      const events = chainInRound(round);
      const chain = resolveChain({ board: rotated(start), counter, ruleset }).sureLinks;
      expect(chain).not.toHaveLength(0);
      expect(ofType(events, 'run').slice(0, chain.length)).toMatchObject(chain);
      longest = Math.max(longest, chain.length);
    },
  );
  fc.assert(property, seeded(300));
  expect(longest).toBeGreaterThan(4);
});

test.each([
  ['plain marbles', PLAIN],
  ['special marbles', [...PLAIN, ...PLAIN, 'R*', 'G+', 'S']],
])('the packed resolver clears, refills, sends and counts as a round does, with %s', (_, marbles) => {
  let longest = 0;
  const property = fc.property(aboutToMatch(marbles), anyCounter, anyRuleset, (start, counter, ruleset) => {
    const round = roundWith(formatBoard(start), counter, { ruleset, goal: { kind: 'free' } });
    const [side] = round.sides;
    const view = { ...botView(round, 0, 0, 300), board: rotated(start) };
    const forecast = Object.assign(new Forecast(view), { landed: () => 0 });
    const state = startState(view, forecast);
    playPackedChain(state, forecast);
    const events = chainInRound(round, (happened) => {
      side.board.columns.forEach(({ marbles }, index) => {
        const ends = ofType(happened, 'add').flatMap(({ column, end }) => (column === index ? end : []));
        const top = ends.filter((end) => end === 'top').length;
        marbles.fill(UNDEALT, 0, top).fill(UNDEALT, marbles.length - (ends.length - top));
      });
    });

    const matches = ofType(events, 'run');
    const links = matches.length;
    const readable = resolveChain(lonePosition(rotated(start)));
    expect([readable.links.length, readable.board]).toEqual([links, side.board]);
    expect(chainLength(rotated(start))).toBe(links);
    const expected = packBoard(JSON.parse(JSON.stringify(side.board).replaceAll(UNDEALT, 'S')));
    expect(state.slice(0, expected.length)).toEqual(expected);
    expect([state[COUNTER] & 7, counterValue(state[COUNTER])]).toEqual([
      codeOf(side.counter.colour),
      side.counter.value,
    ]);
    const stones = matches.reduce((sum, match) => sum + match.stones, 0);
    expect([state[SENT], state[KEPT]]).toEqual([side.sent + stones, countMarbles(side.board)]);
    longest = Math.max(longest, links);
  });
  fc.assert(property, seeded(500));
  expect(longest).toBeGreaterThan(6);
});

test('the chain that master sees behind a three is the best that the marbles above the line would make', () => {
  let promising = 0;
  const property = fc.property(anyBoard(PLAIN), anyCounter, anyRuleset, (start, counter, ruleset) => {
    const view = { ...botView(roundWith(formatBoard(start), counter, { ruleset }), 0, 0, 300), board: start };
    const seen = readPatterns(startState(view, new Forecast(view)), ruleset, new Int32Array(PATTERNS));
    const sent = [0, 1, 2].map((column) => {
      const board = copyBoard(start);
      for (const { marbles, above } of board.columns) marbles.fill(UNDEALT, above + 1);
      removeRun(board, { start: column, size: 3 }, () => UNDEALT);
      const later = resolveChain(lonePosition(board)).links;
      return later.reduce(
        (sum, { run }, index) => sum + runAttack(ruleset, run.size, counter.value) + linkBonus(index + 2),
        0,
      );
    });
    expect(seen).toBe(Math.max(...sent));
    promising += Number(seen > 0);
  });
  fc.assert(property, seeded(300));
  expect(promising).toBeGreaterThan(50);
});
