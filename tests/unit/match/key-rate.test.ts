import { expect, test } from 'vitest';
import { playRound } from '../../../src/core/match/duel';
import { bot, createSettings } from '../../../src/core/match/settings';
import { describeKeyRate } from '../../../src/core/rating/clear-time';
import { thinkNarrowly } from '../ai/narrow-master';

/** The keys that a bot presses in a second, over some rounds against a rival that does not crowd its board. */
async function measuredRate(player, ruleset) {
  const rival = { ...player, name: 'paper', stepMs: 2 * player.stepMs, pauseMs: 2 * player.pauseMs + 2000 };
  const settings = createSettings('rate', [player, rival], { ruleset });
  let [keys, ticks] = [0, 0];
  for (let number = 1; keys < 250; number++) {
    const { tallies, record } = await playRound(settings, number, thinkNarrowly);
    keys += tallies[0].keys;
    ticks += record.ticks;
  }
  return (60 * keys) / ticks;
}

test.each([
  ['paper@50', 'quick'],
  ['paper@50,2500', 'classic'],
  ['level1@50', 'quick'],
  ['level3', 'quick'],
  ['exact@100,300', 'classic'],
  ['paper@2000', 'quick'],
  ['master@100', 'quick'],
  ['master@400,1000', 'classic'],
])('the pace that is shown for %s under %s is within 15%% of its real one', async (text, ruleset) => {
  const [, shown] = /^about ([\d.]+) keys\/s$/.exec(describeKeyRate(bot(text), ruleset));
  expect(Math.abs(Math.log(shown / (await measuredRate(bot(text), ruleset))))).toBeLessThan(0.15);
});

test.each([
  [bot('idle'), 'no keys'],
  [bot('paper@100,2000:depth=2'), 'at most 10.0 keys/s'],
  [{ ...bot('paper@250'), name: 'mine' }, 'at most 4.0 keys/s'],
])('of %j it says only what is sure: %s', (player, text) => {
  expect(describeKeyRate(player, 'quick')).toBe(text);
});
