// What the page makes of attacks and results, and the ways on from them.

import { beforeEach, describe, expect, test } from 'vitest';
import { COURSES } from '../../../src/core/campaign/campaign';
import { thinkBuiltIn } from '../../../src/core/match/duel';
import { isJackpot, playerResultOf, threatTo } from '../../../src/core/match/emphasis';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { FIRST_OPPONENT } from '../../../src/core/rating/opponent';
import { linkBonus, runAttack } from '../../../src/core/rules/attack';
import { overflowOf } from '../../../src/core/rules/landings';
import { queueAttack } from '../../../src/core/rules/round';
import { RULESETS } from '../../../src/core/rules/ruleset';
import { betweenWalls, heightAfter } from '../../../src/page/scene/bounce';
import { LINES } from '../../../src/page/screens/campaign/lines';
import { firstVisit, reload } from './browser-stand-ins';
import { atTick, finished, playUntil } from './playing';

let page = null;
beforeEach(async () => {
  page = await firstVisit();
});

const open = (opponent, rest = {}, mode = {}) =>
  page.openMatch(
    {
      kind: 'fresh',
      settings: createSettings('moments', [HUMAN, bot(opponent)], { wins: 1, ...rest }),
      ...mode,
    },
    thinkBuiltIn,
  );

test.each([
  [5, 1, 6, true],
  [5, 1, 5, false],
  [5, 6, 5, false],
  [4, 6, 20, false],
])('a match of %i as link %i, with the counter at %i: a jackpot is %s', (size, link, value, jackpot) => {
  const run = { size, colour: 'R', start: 0 };
  for (const ruleset of RULESETS)
    expect(isJackpot({ run, link, sent: runAttack(ruleset, run.size, value) + linkBonus(link) })).toBe(
      jackpot,
    );
});

test('a queue is deadly, and the alarm is raised, from the first marble that has no room', () => {
  const match = playUntil(open('idle'), atTick(1));
  const [side] = match.session.round.sides;
  const after = (sent) => {
    queueAttack(side, { sent, stones: 0 }, match.session.round.tick);
    match.session.advance(1000 / 60);
    return [threatTo(side), overflowOf(side), /overflow/.test(page.announcement.value)];
  };
  expect([9, 1, 30, 2].map(after)).toEqual([
    ['light', 0, false],
    ['heavy', 0, false],
    ['heavy', 0, false],
    ['deadly', 2, true],
  ]);
  expect(page.announcement.value).toBe('You: the board will overflow. Clear 2.');
  page.openFromTitle();
  expect(page.announcement.value).toBe('');
});

test.each([
  [0, [0], 'won'],
  [1, [0], 'lost'],
  [0, [1], 'lost'],
  [1, [0, 1], 'won'],
  [1, [], 'won'],
  [null, [0], 'level'],
])('with the winner in seat %s and people in %j, the result is %s', (winner, humans, playerResult) => {
  expect(playerResultOf(winner, humans)).toBe(playerResult);
});

test('a spilt marble bounces ever lower, comes to rest, and stays between the floor and the walls', () => {
  const heights = Array.from({ length: 4000 }, (_, ms) => heightAfter(ms / 1000, 14, 17));
  const peaks = heights.filter((height, at) => height > heights[at - 1] && height >= heights[at + 1]);
  expect(peaks.length).toBeGreaterThan(3);
  expect(peaks).toEqual(peaks.toSorted((a, b) => b - a));
  expect([heights[0], Math.min(...heights), heights.at(-1)]).toEqual([14, 0, 0]);
  expect([-30, 40, 130, 250].map((x) => betweenWalls(x, 100))).toEqual([30, 40, 70, 50]);
});

test('every opponent of every campaign has three lines of its own', () => {
  const opponents = new Set(Object.values(COURSES).flatMap((course) => course.opponents));
  const lines = [...opponents].flatMap((name) => Object.values(LINES[name]));
  expect(new Set(lines).size).toBe(3 * opponents.size);
});

test('the title plays one real match after another, and stores nothing', async () => {
  const { Exhibition } = await import('../../../src/page/screens/title/exhibition');
  // Bots that press nothing are quick to lose.
  const show = new Exhibition(() => ({ keys: '', expanded: 0 }));
  const first = show.round;
  while (show.round === first) show.advance(250);
  expect([first.result !== null, show.round.result]).toEqual([true, null]);
  expect([{ ...localStorage }, await page.listReplays()]).toEqual([{}, []]);
});

describe('after a result', () => {
  test('the next step follows the delay and the seed that the player asks for', async () => {
    const match = finished(open('exact@100', {}, { adapt: true }));
    const terms = ({ settings, adapt = false }) => [settings.seed === 'moments', settings.players[1], adapt];
    const slower = { ...FIRST_OPPONENT, stepMs: 700 };
    expect(terms(await page.sameSeedAgain(match))).toEqual([true, bot('exact@100'), false]);
    expect(terms(await page.sameSeedAgain(match, bot('exact@700')))).toEqual([true, bot('exact@700'), false]);
    expect(terms(page.nextMatch(match))).toEqual([false, FIRST_OPPONENT, true]);
    expect(terms(page.nextMatch(match, slower))).toEqual([false, slower, false]);
    expect(terms(page.nextMatch(match, FIRST_OPPONENT))).toEqual([false, FIRST_OPPONENT, true]);
  });
});

describe('the set-up', () => {
  test('has the even opponent until another is chosen or tuned, whatever else changes', async () => {
    expect(page.adapting.value).toBe(true);
    page.chooseSeed('kept');
    page.arrange('right');
    page = await reload();
    expect([page.adapting.value, page.draft.value.players]).toEqual([true, [FIRST_OPPONENT, HUMAN]]);
    page.seatPlayer(0, bot('level4'));
    expect(page.adapting.value).toBe(false);
    page.seatEvenOpponent();
    expect([page.draft.value.seed, page.draft.value.players[0]]).toEqual(['kept', FIRST_OPPONENT]);
  });

  test('keeps the opponent through every line-up that has a seat for it', () => {
    const chosen = bot('master@800');
    page.seatPlayer(1, chosen);
    const seated = (lineUp) => {
      page.arrange(lineUp);
      expect(page.lineUp.value).toBe(lineUp);
      return page.draft.value.players;
    };
    expect(['right', 'bots', 'left', 'people'].map(seated)).toEqual([
      [chosen, HUMAN],
      [chosen, chosen],
      [HUMAN, chosen],
      [HUMAN, HUMAN],
    ]);
  });
});
