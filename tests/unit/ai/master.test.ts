import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { createMaster } from '../../../src/core/ai/master/master';
import { DEFAULT_DEPTH, MAX_DEPTH } from '../../../src/core/ai/plan';
import { plan } from '../../../src/core/ai/planners';
import { solveShortest } from '../../../src/core/ai/shortest';
import type { BotView } from '../../../src/core/ai/view';
import { openingView } from '../../../src/core/ai/view';
import { boardAfter } from '../../../src/core/rules/board';
import { COLOURS } from '../../../src/core/rules/marble';
import { parseBoard } from '../../../src/core/rules/notation';
import { json } from '../cli/run';
import { anyView, playPlan, quietBoard, seeded, WITH_SPECIALS } from './arbitraries';
import { SMALL_BUDGET } from './narrow-master';

/** A minute into a round against an opponent as quick as `paper@300`, who has so many marbles on their way. */
function midRound(board, counter, incoming, theirs): BotView {
  const view = openingView(board);
  const opponent = { ...view.opponent, incoming: theirs, cleared: 170, sent: 70 };
  return { ...view, counter, incoming, opponent, tick: 3600, stepMs: 750 };
}

/** Whether a plan slides a column that has no marble on that side yet, because it expects one to land there first. */
const waitsForLanding = (start, keys) =>
  [...keys].some((key, index) => {
    const { columns, cursor } = boardAfter(start, keys.slice(0, index));
    const { marbles, above } = columns[cursor];
    return (key === 'D' && above === 0) || (key === 'U' && above === marbles.length - 1);
  });

describe('master', () => {
  it.each([
    ['plain marbles', COLOURS],
    ['special marbles', [...WITH_SPECIALS, 'R*', 'G+'] as const],
  ])('plans legally to its first match, within the cap and the budget, with %s', (_, marbles) => {
    const master = createMaster(SMALL_BUDGET);
    const property = fc.property(
      anyView(quietBoard(marbles)),
      fc.integer({ min: 1, max: MAX_DEPTH }),
      (view, depth) => {
        const { keys, expanded, target } = master(view, depth);
        expect(expanded).toBeGreaterThan(0);
        expect(expanded).toBeLessThanOrEqual(SMALL_BUDGET.width * SMALL_BUDGET.horizon);
        if (keys === null) {
          expect(solveShortest('exact', view.board, 3, 1).keys).toBeNull();
          return;
        }
        expect(keys.length).toBeLessThanOrEqual(depth);
        if (waitsForLanding(view.board, keys)) return;
        const run = playPlan(view.board, keys);
        // Under Quick it thinks again after two keys, so a plan may stop short of its run.
        if (view.ruleset === 'quick') expect(keys.length).toBeLessThanOrEqual(2);
        if (view.ruleset === 'classic' || keys.length < 2 || run !== null)
          expect(run).toMatchObject({ colour: target });
      },
    );
    fc.assert(property, seeded(150));
  });

  it('gives the same plan whatever it planned before, and leaves the view alone', () => {
    const used = createMaster(SMALL_BUDGET);
    const property = fc.property(anyView(quietBoard()), (view) => {
      const before = JSON.stringify(view);
      expect(used(view, DEFAULT_DEPTH)).toEqual(createMaster(SMALL_BUDGET)(view, DEFAULT_DEPTH));
      expect(JSON.stringify(view)).toBe(before);
    });
    fc.assert(property, seeded(50));
  });

  it('cashes a five that buries the opponent', () => {
    const board = parseBoard('GOB(R)KGO/OKG(R)BOK/BGR(O)KBG/KBO(R)GKB/GOK(R)OGB 3');
    const { keys } = plan('master', midRound(board, { colour: 'G', value: 20 }, 0, 20), DEFAULT_DEPTH);
    expect(playPlan(board, keys)?.size).toBe(5);
  });

  it.each([
    ['sets off a bomb on a crowded board', 'R*', 25, 0],
    ['matches a refugee, whose stones bury the opponent', 'R+', 0, 36],
  ])('%s, where a plain three is as near', (_, special, incoming, theirs) => {
    // The middle column's marble above makes a red three on the left, and the one below a green three on the right.
    const choose = (red, green) => {
      const board = parseBoard(`BOKB(${red})OKBO/OKBO(R)KBOK/KBOR(K)GOKB/OKBO(G)KBOK/BOKB(${green})OKBO 3`);
      const view = midRound(board, { colour: 'O', value: 1 }, incoming, theirs);
      return createMaster({ width: 5, horizon: 1 })(view, 1).keys;
    };
    expect([choose(special, 'G'), choose('R', special.replace('R', 'G'))]).toEqual(['D', 'U']);
  });

  it('still presses a key where nothing can match', () => {
    const view = openingView(parseBoard('SS(S)SS/SS(R)SS/SS(S)SS/SS(G)SS/SS(S)SS'));
    expect(plan('master', view, DEFAULT_DEPTH).keys).toMatch(/^[LRUDT]$/);
  });

  it.each([
    ['classic', 'none'],
    ['classic', 'all'],
    ['quick', 'none'],
  ])(
    'beats paper at its own speed, under %s with %s specials, on the beam that ships',
    (ruleset, specials) => {
      const duel = ['duel', '--p1', 'master@300', '--p2', 'paper@300', '--seed', 'test', '--rounds', '3'];
      expect(json(...duel, '--ruleset', ruleset, '--specials', specials).wins).toEqual([3, 0]);
    },
  );
});
