import { parseKeys } from '../../src/core/match/key-log';
import {
  hurried,
  hurry,
  marbles,
  playRound,
  press,
  snapshot,
  storedReplays,
  untilNextRound,
  untilOver,
  untilTick,
} from './support/game';
import { button, choose, expect, heading, openFromTitle, test } from './support/test';

test('one key on the title starts a match against the paper’s A*', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Play')).toBeFocused();
  expect(await snapshot(page)).toBeNull();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Paper A*').last()).toBeVisible();
  await hurried(page);
  await press(page, 'L');
  expect((await snapshot(page)).boards[0]).toMatch(/ 2$/);
});

test('arrows cross a grid of buttons by rows and columns, from the title to the step delay', async ({
  page,
}) => {
  await page.goto('/');
  await expect(button(page, 'Play')).toBeFocused();
  await expect(button(page, 'Challenge Peewee')).toBeVisible();
  const arrows = async (...ways) => {
    for (const way of ways) await page.keyboard.press(`Arrow${way}`);
  };
  await arrows('Down', 'Down', 'Down', 'Down');
  await expect(button(page, 'Campaign')).toBeFocused();
  await arrows('Up', 'Up', 'Left');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Even opponent')).toHaveAttribute('aria-pressed', 'true');
  await arrows('Down', 'Down', 'Down', 'Right');
  await expect(page.getByLabel('Step delay')).toHaveValue('1050');
  await expect(button(page, 'Custom bot')).toHaveAttribute('aria-pressed', 'true');
});

test('a round is won with real keys, recorded, and watched again exactly', async ({ page }) => {
  await page.goto('/?seed=win&p2=level1&rows=9&wins=1');
  const won = await playRound(page);
  expect(won.winner).toBe(1);
  await expect(heading(page, 'You win the match')).toBeVisible();
  await button(page, 'Why did I win?').click();
  await page.getByLabel('Timeline').fill('0');
  await button(page, 'Play').click();
  await page.getByLabel('Speed').selectOption('16');
  expect(await untilOver(page)).toEqual(won);
  await button(page, 'Back').click();
  await expect(heading(page, 'You win the match')).toBeVisible();
  expect(await snapshot(page)).toEqual(won);
  await button(page, 'Menu').click();
  await choose(page, 'Progress');
  await expect(page.getByRole('row', { name: 'Level 1' })).toHaveText(/Classic100$/);
});

test('a round is lost, and the result offers the same seed at another delay', async ({ page }) => {
  await page.goto('/?seed=lose&p2=paper@100&wins=1&rows=9&speed=4');
  await hurried(page);
  await press(page, 'LRR');
  expect((await untilOver(page)).winner).toBe(2);
  await expect(page.getByRole('dialog').getByRole('button')).toHaveText([
    'Watch',
    'Challenge',
    'Next match',
    'Play this seed again',
    'Why did I lose?',
    'Share',
    'Menu',
  ]);
  await page.getByLabel('Next delay').fill('700');
  await expect(page.getByText('Both buttons use the pace below.')).toBeVisible();
  await button(page, 'Play this seed again').click();
  await expect(page.getByLabel('Step delay')).toHaveValue('700');
  await expect(button(page, 'Copy the seed lose')).toBeVisible();
});

test('the step delay changes in mid-round, by slider and by key, and the bot’s pace follows', async ({
  page,
}) => {
  await page.goto('/?seed=pace&p2=paper@1000&rows=5&speed=2');
  await untilTick(page, 250);
  await page.getByLabel('Step delay').fill('250');
  await page.keyboard.press('Minus');
  await expect(page.getByText(/^200\sms · about 4\.\d\skeys\/s$/)).toBeVisible();
  await untilTick(page, (await snapshot(page)).tick + 200);
  await page.keyboard.press('Escape');
  const { tick } = await snapshot(page);
  await expect.poll(async () => (await storedReplays(page))[0]?.rounds[0].ticks).toBe(tick);
  const [{ keys, changes }] = (await storedReplays(page))[0].rounds;
  const ticks = parseKeys(keys[1]).map((key) => key.tick);
  const shortestGap = (list) => Math.min(...list.slice(1).map((at, index) => at - list[index]));
  expect(shortestGap(ticks.filter((at) => at < changes[0].tick))).toBe(60);
  expect(shortestGap(ticks.filter((at) => at >= changes.at(-1).tick))).toBe(12);
});

test('bots in a worker play the same rounds as `marbles duel`', async ({ page }) => {
  const duel = marbles(
    ...'duel --p1 master@300 --p2 level2 --seed same --rows 9 --rounds 2'.split(' '),
  ).rounds;
  await page.goto('/?seed=same&p1=master@300&p2=level2&rows=9&speed=16');
  const rounds = [await untilOver(page)];
  await untilNextRound(page);
  rounds.push(await untilOver(page));
  expect(rounds.map(({ winner, tick, hash }) => ({ winner, ticks: tick, hash }))).toEqual(duel);
});

test('a match needs no search on the main thread: with no worker, the bot cannot move', async ({ page }) => {
  await page.addInitScript(() => {
    window.Worker = class extends EventTarget {
      postMessage() {}
      terminate() {}
    };
  });
  await page.goto('/?p2=master@300&speed=4');
  await untilTick(page, 18);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 20; frame++) await new Promise(requestAnimationFrame);
  });
  expect((await snapshot(page)).tick).toBe(18);
});

test('hints and thinking show, and a hinted match is marked', async ({ page }) => {
  await page.goto('/?seed=hints&p2=paper@100&wins=1&rows=9');
  await hurried(page);
  await page.keyboard.press('t');
  await page.keyboard.press('h');
  await expect(page.locator('.thinking')).toHaveText(/Target .*Nodes [\d,]+g \d+ h \d+ f \d+/);
  await expect(button(page, 'Hints')).toHaveAttribute('aria-pressed', 'true');
  await hurry(page);
  await expect(page.getByText(/with hints, so it sets no record/)).toBeVisible();
});

test('a wrong address names the fault and leads to the menu', async ({ page }) => {
  await page.goto('/?p2=paper@5');
  await expect(page.getByRole('alert')).toHaveText(/step delay of p2 is "5".*50 to 2000/);
  await page.keyboard.press('Enter');
  await expect(button(page, 'Play')).toBeVisible();
});

test('a seed takes every character, stays text, and can be copied', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const seed = '<img src=x> wasd -= phtm';
  await openFromTitle(page, 'Match set-up');
  await page.getByLabel('Seed', { exact: true }).clear();
  await page.keyboard.type(seed);
  await button(page, 'Start').click();
  await button(page, `Copy the seed ${seed}`).click();
  await expect(page.getByText('Seed copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(seed);
  await expect(page.locator('img')).toHaveCount(0);
});

test('nothing in a snapshot can change the round', async ({ page }) => {
  await page.goto('/?p2=idle');
  await page.keyboard.press('Escape');
  const before = await snapshot(page);
  await page.evaluate(() => {
    window.marbles.snapshot().boards.length = 0;
    window.marbles.snapshot = () => null;
  });
  expect(await snapshot(page)).toEqual(before);
});
