import { describe, expect, it } from 'vitest';
import { BOTS, LEVELS } from '../../../src/core/ai/roster';
import { bot, createSettings, formatPlayer } from '../../../src/core/match/settings';
import { winnerOf } from './quick-duel';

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
    for (const { name, stepMs } of LEVELS) {
      expect(stepMs).toBeGreaterThanOrEqual(200);
      expect(bot(formatPlayer(bot(name)))).toEqual(bot(name));
    }
  });

  it.each(['paper', 'exact', 'master'])('leaves %s at 300 ms with no pause', (name) => {
    expect(bot(name)).toMatchObject({ stepMs: 300, pauseMs: 0 });
  });

  const rungs = LEVELS.map(({ name }, index) =>
    index === 0 ? ['novice', name] : [name, LEVELS[index - 1].name],
  );
  it.each(rungs)('has %s take two rounds from %s first', async (stronger, weaker) => {
    const settings = createSettings('test', [bot(stronger), bot(weaker)]);
    const winners: (number | null)[] = [];
    const wins = (seat: number): number => winners.filter((winner) => winner === seat).length;
    while (wins(1) < 2 && wins(2) < 2) winners.push(await winnerOf(settings, winners.length + 1));
    expect(wins(1)).toBe(2);
  });
});
