import fc from 'fast-check';
import { expect, test } from 'vitest';
import { solveShortest } from '../../../src/core/ai/shortest';
import { sureOutcome } from '../../../src/core/coach/outcome';
import { parseBoard } from '../../../src/core/rules/notation';
import { doesWhatItSays } from '../../../tools/benchmark/lesson-checks';
import { anyView, quietBoard, seeded } from '../ai/arbitraries';

const at = (board, value = 4) => ({
  board: parseBoard(board),
  counter: { colour: 'R', value },
  ruleset: 'classic',
  specials: [],
});
const CHAIN = at('OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO 3');

test('an outcome counts every link, and the counter', () => {
  expect(sureOutcome(CHAIN, 'U')).toEqual({ size: 3, links: 2, sent: 4, fives: 0, counter: 5 });
});

test.each([
  ['make no match', 'D'],
  ['go on after their match', 'UL'],
  ['hold one that is blocked', 'RRRLLU'],
])('keys that %s have no outcome', (_, keys) => expect(sureOutcome(CHAIN, keys)).toBeNull());

test('an outcome comes true in a real round whatever is dealt, with special marbles too', () => {
  let chains = 0;
  // Short columns of few colours, so that refills often reach the line in mid-chain.
  const boards = quietBoard(['R', 'R', 'R', 'R', 'G', 'G', 'G', 'W', 'R*', 'G+', 'S'], 6);
  const property = fc.property(anyView(boards), (view) => {
    const better = solveShortest('exact', view.board, 3, 6).keys;
    fc.pre(better !== null);
    const outcome = sureOutcome(view, better);
    expect(doesWhatItSays({ view, better, outcome })).toBe(true);
    chains += Number(outcome.links > 2);
  });
  fc.assert(property, seeded(400));
  expect(chains).toBeGreaterThan(10);
});

test.each([{ links: 9 }, { size: 4 }, { sent: 5 }])('the check of a suggestion fails a false %o', (lie) => {
  expect(doesWhatItSays({ view: CHAIN, better: 'U', outcome: { ...sureOutcome(CHAIN, 'U'), ...lie } })).toBe(
    false,
  );
});
