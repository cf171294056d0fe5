import { describe, expect, it } from 'vitest';
import { BOTS, LEVELS } from '../../../src/core/ai/roster';
import { bot, formatPlayer } from '../../../src/core/match/settings';
import { RULESETS } from '../../../src/core/rules/ruleset';
import { json } from '../cli/run';

describe('the ladder', () => {
  it('runs from level1 to level8, and every bot has a name, title and style of its own', () => {
    expect(LEVELS.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((level) => `level${level}`));
    for (const field of ['name', 'title', 'style'] as const) {
      expect(new Set(BOTS.map((each) => each[field])).size).toBe(BOTS.length);
    }
  });

  it('starts with paper, ends with master and never goes back to a weaker planner', () => {
    expect(LEVELS.map(({ planner }) => planner).join(' ')).toMatch(/^(paper ){3,}(exact )*(master ?)+$/);
  });

  it('presses no faster than every 200 ms, at a pace that the set-up accepts', () => {
    for (const level of RULESETS.flatMap((ruleset) => LEVELS.map(({ name }) => bot(name, ruleset)))) {
      expect(level.stepMs).toBeGreaterThanOrEqual(200);
      expect(bot(formatPlayer(level))).toEqual(level);
    }
  });

  it.each(['paper', 'exact', 'master'])('leaves %s at 300 ms with no pause', (name) => {
    expect(bot(name)).toMatchObject({ stepMs: 300, pauseMs: 0 });
  });

  const rungs = LEVELS.map(({ name }, index) =>
    index === 0 ? ['novice', name] : [name, LEVELS[index - 1].name],
  );
  // The built command plays them, so that `master` searches with the beam that ships.
  it.each(rungs)('has %s win most of three rounds against %s', (stronger, weaker) => {
    const { wins } = json('duel', '--p1', stronger, '--p2', weaker, '--seed', 'test', '--rounds', '3');
    expect(wins[0]).toBeGreaterThan(wins[1]);
  });

  it.each(rungs)('has %s win most of seven Quick rounds against %s', (stronger, weaker) => {
    const pair = ['--p1', stronger, '--p2', weaker];
    const { wins } = json('duel', ...pair, '--ruleset', 'quick', '--seed', 'test', '--rounds', '7');
    expect(wins[0]).toBeGreaterThan(wins[1]);
  });
});
