import { hurried, hurry, marbles, press, storedReplays, untilOver, untilTick } from './support/game';
import { startServer } from './support/serve';
import { test as base, button, choose, expect, expectAccessible, heading } from './support/test';

const STARTER = 'mine=node tests/browser/support/solver-bot.js';
const QUITTER = 'Quits Early=node tests/browser/support/quitter.js';

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await startServer('--bot', STARTER, '--bot', QUITTER);
    await use(server);
    server.stop();
  },
  baseURL: ({ server }, use) => use(server.address),
});

const note = (page) => page.locator('.bot-note');

test('a player meets an outside bot, which fails, and finds its notes in the saved replay', async ({
  page,
}) => {
  await page.goto('/');
  await choose(page, 'Match set-up');
  await button(page, 'Quits Early').click();
  await page.getByLabel('Step delay').fill('2000');
  await button(page, 'Start').click();
  await hurried(page);
  await page.keyboard.press('t');
  await expect(note(page)).toHaveText(/^<b>plan<\/b> \d$/);
  await expectAccessible(page);
  await press(page, 'LU');
  await hurry(page);
  await expect(page.getByRole('dialog')).toContainText('The bot "Quits Early" exited with code 3');

  await choose(page, 'Replays');
  await button(page, /You v Quits Early/).click();
  await button(page, 'Pause').click();
  const [{ rounds }] = await storedReplays(page);
  expect(rounds[0].keys[0]).toMatch(/^\d+L\d+U$/);
  expect(rounds[0].notes.map(({ text }) => text)).toEqual(
    [1, 2, 3, 4, 5].map((plan) => `<b>plan</b> ${plan}`),
  );
  for (const { tick, text } of rounds[0].notes.toReversed()) {
    await page.getByLabel('Timeline').fill(String(tick));
    await expect(note(page)).toHaveText(text);
  }
});

test('a watched bot plays the round that it plays in a duel, and the page says when the command has gone', async ({
  page,
  server,
}) => {
  await page.goto('/?seed=own&p1=mine@100&p2=level1&rows=9&wins=1&speed=16');
  const duel = marbles(
    'duel',
    '--bot',
    STARTER,
    '--p1',
    'mine@100',
    '--p2',
    'level1',
    '--rows',
    '9',
    '--seed',
    'own',
  );
  expect((await untilOver(page)).hash).toBe(duel.rounds[0].hash);
  await page.goto('/?p2=nobody');
  await expect(page.getByRole('alert')).toContainText('one of human, mine, Quits Early, paper');
  await page.goto('/?p2=mine@100');
  await hurried(page, () => untilTick(page, 10));
  server.stop();
  await expect(heading(page, 'The game had to stop')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText('"mine" cannot be reached');
});

test('a page of another origin gets no bot', async ({ page, server }) => {
  await page.goto(process.env.MARBLES_URL);
  const { localPort } = await (await fetch(`${server.address}relay.json`)).json();
  const opens = (port) =>
    new Promise((resolve) => {
      const socket = new WebSocket(`ws://127.0.0.1:${port}/bot?name=mine`);
      socket.onopen = () => resolve(true);
      socket.onclose = () => resolve(false);
    });
  expect(await page.evaluate(opens, localPort)).toBe(false);
  await page.goto('/');
  expect(await page.evaluate(opens, localPort)).toBe(true);
});
