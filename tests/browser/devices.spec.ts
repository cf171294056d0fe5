import { hurried, hurry, playRound, press, snapshot, storedReplays, untilTick } from './support/game';
import { padHand, plugInGamepad, pressPad, touchHand } from './support/hands';
import { button, expect, heading, openFromTitle, PHONE, test } from './support/test';

const cursors = async (page) => (await snapshot(page)).boards.map((board) => Number(board.at(-1)));

test('two humans share a keyboard, and taps inside one frame all count', async ({ page }) => {
  await page.goto('/?p2=human');
  await hurried(page);
  await page.keyboard.press('ArrowRight');
  await page.evaluate(() => {
    for (const type of ['keydown', 'keyup', 'keydown', 'keyup'])
      dispatchEvent(new KeyboardEvent(type, { code: 'KeyA' }));
  });
  await expect.poll(() => cursors(page)).toEqual([1, 4]);
});

test('a key shows on the next frame', async ({ page }) => {
  await page.goto('/?p2=idle');
  await hurried(page);
  const board = await page.evaluate(async () => {
    for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code: 'ArrowLeft' }));
    await new Promise(requestAnimationFrame);
    return window.marbles.snapshot().boards[0];
  });
  expect(board).toMatch(/ 2$/);
});

test('a key held through the countdown repeats, and losing focus lets it go and pauses', async ({ page }) => {
  await page.goto('/?p2=idle');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.keyboard.down('ArrowLeft');
  await expect.poll(() => cursors(page)).toEqual([1, 3]);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expect(heading(page, 'Paused')).toBeVisible();
  await page.keyboard.press('Escape');
  await press(page, 'R');
  await untilTick(page, (await snapshot(page)).tick + 40);
  expect(await cursors(page)).toEqual([2, 3]);
});

test('a rebound key works, by its place on the keyboard and under its printed name', async ({ page }) => {
  await openFromTitle(page, 'Settings');
  await button(page, /^left/).click();
  await expect(heading(page, /Press a key/)).toBeVisible();
  // The key where a US keyboard has Y is printed Z on a German one.
  const german = (page) =>
    page.evaluate(() =>
      ['keydown', 'keyup'].map((type) => dispatchEvent(new KeyboardEvent(type, { code: 'KeyY', key: 'z' }))),
    );
  await german(page);
  await expect(button(page, 'left Z')).toBeVisible();
  await page.goto('/?p2=idle');
  await hurried(page);
  await german(page);
  await expect.poll(() => cursors(page)).toEqual([2, 3]);
});

test('a round is played by gamepad alone, from the title to the rematch', async ({ page }) => {
  await plugInGamepad(page);
  await page.goto('/');
  await expect(button(page, 'Play')).toBeFocused();
  await expect(button(page, 'Challenge Peewee')).toBeVisible();
  await pressPad(page, 'D', 'D', 'R', 'A');
  await expect(heading(page, 'Match set-up')).toBeVisible();
  const focusOn = async (target) => {
    while (!(await target.evaluate((node) => node === document.activeElement))) await pressPad(page, 'D');
  };
  for (const control of [page.locator('summary'), ...['9', '1', 'Start'].map((name) => button(page, name))]) {
    await focusOn(control);
    await pressPad(page, 'A');
  }
  expect((await playRound(page, padHand(page))).winner).toBe(1);
  await expect(button(page, 'Next match')).toBeFocused();
  expect((await storedReplays(page))[0].devices).toEqual([['gamepad'], []]);
  // If the last key fell after the knock-out, the result ignores A until there has been a rest.
  await expect(async () => {
    await pressPad(page, 'A');
    await expect(button(page, 'Next match')).toBeHidden({ timeout: 3000 });
  }).toPass();
  await hurried(page);
  await page.evaluate(() => {
    window.pad.connected = false;
  });
  await expect(heading(page, 'Paused')).toBeVisible();
});

test('on a translated page the figures and words go on changing', async ({ page }) => {
  await page.goto('/?p2=paper@500');
  await hurried(page);
  await page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts)
      text.replaceWith(Object.assign(document.createElement('font'), { textContent: 'old' }));
  });
  await page.keyboard.press('Equal');
  await expect(page.locator('.tools .value').first()).toContainText('550 ms');
  await hurry(page);
  await expect(page.locator('.clock')).toHaveText(/^0:\d\d$/);
  await expect(page.locator('.counter .reading').filter({ hasText: /×\d+$/ })).not.toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 1.5 });

  test('a round is played by touch alone, and the boards refit when the phone turns', async ({ page }) => {
    const canvasSize = () => page.locator('canvas').evaluate(({ width, height }) => [width, height]);
    await page.goto('/');
    await button(page, 'Match set-up').tap();
    await page.locator('summary').tap();
    for (const name of ['9', '1', 'Start']) await button(page, name).tap();
    // No slider lies beside the drag area: the delay is set from a pause.
    await expect(page.getByRole('slider')).toHaveCount(0);
    await button(page, 'Delay 1000 ms').tap();
    await expect(page.getByRole('slider', { name: 'Step delay' })).toHaveValue('1000');
    await button(page, 'Resume').tap();
    expect((await playRound(page, await touchHand(page))).winner).toBe(1);
    await expect(button(page, 'Next match')).toBeVisible();
    expect((await storedReplays(page))[0].devices).toEqual([['touch'], []]);
    expect(await canvasSize()).toEqual([585, 996]);
    await button(page, 'Next match').tap();
    await page.setViewportSize({ width: 844, height: 390 });
    await expect.poll(canvasSize).toEqual([1266, 585]);
  });
});
