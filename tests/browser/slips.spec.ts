// Presses that were meant for something else.
import { hurried, snapshot, store, untilTick } from './support/game';
import { button, choose, expect, heading, PHONE, test } from './support/test';

/** In one task, so that no time passes between them. */
const tapKeys = (page, ...codes) =>
  page.evaluate(async (codes) => {
    for (const code of codes) {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
      await Promise.resolve();
    }
  }, codes);

test('the other player’s keys do not work the pause menu, and a double click on Quit only quits', async ({
  page,
}) => {
  await page.goto('/?p2=human');
  await hurried(page);
  await tapKeys(page, 'Escape', 'ArrowDown');
  await expect(button(page, 'Resume')).toBeFocused();
  await button(page, 'Play this seed again').click();
  await page.keyboard.press('Escape');
  await expect(heading(page, 'Give up this match?')).toHaveCount(0);
  expect((await snapshot(page)).tick).toBeGreaterThan(0);

  await button(page, 'Quit').click();
  await expect(button(page, 'Replays')).toBeVisible();
  const { x, y } = await button(page, 'Replays').boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await choose(page, 'Settings');
});

test('in a round, keys that are no longer bound do nothing, whatever has the focus', async ({ page }) => {
  await page.goto('/');
  await store(page, 'settings', { bindings: { 'solo.L': 'KeyJ', 'solo.D': 'KeyK', 'solo.T': 'KeyX' } });
  await page.goto('/?seed=old-keys&p2=paper@2000');
  await hurried(page);
  for (const control of [page.getByLabel('Step delay'), button(page, 'Hints'), button(page, 'Rotate')]) {
    await control.focus();
    for (const key of ['ArrowLeft', 'Home', 'Space', 'Enter', 'ArrowDown']) await page.keyboard.press(key);
    await expect(control).toBeFocused();
  }
  await untilTick(page, (await snapshot(page)).tick + 3);
  await expect(page.getByLabel('Step delay')).toHaveValue('2000');
  await expect(button(page, 'Hints')).toHaveAttribute('aria-pressed', 'false');
  await expect(page.locator('.seat-0 .pressed .key-cap')).toHaveCount(0);
});

test('Cmd lets a held key go, and keys of a composition work no menu', async ({ page }) => {
  await page.goto('/');
  await expect(button(page, 'Play')).toBeFocused();
  await page.evaluate(() => {
    for (const mark of [{ isComposing: true }, { keyCode: 229 }])
      dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowDown', ...mark }));
  });
  await expect(button(page, 'Play')).toBeFocused();

  await page.goto('/?p2=idle');
  await expect(button(page, 'Pause')).toBeVisible();
  await page.evaluate(() => {
    dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowLeft' }));
    dispatchEvent(new KeyboardEvent('keydown', { code: 'MetaLeft', metaKey: true }));
  });
  await hurried(page, () => untilTick(page, 40));
  expect((await snapshot(page)).boards[0]).toMatch(/ 3$/);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, reducedMotion: 'reduce' });

  test('a result takes no tap as it opens', async ({ page }) => {
    await page.goto('/?seed=late&p2=exact@50&rows=9&wins=1&speed=16');
    // Holding the page's animations keeps the result in its first moment.
    const held = await page.addStyleTag({ content: '#app * { animation-play-state: paused }' });
    const { x, y } = await button(page, 'Next match').boundingBox();
    await page.evaluate(() => {
      window.tapped = new Promise((resolve) =>
        addEventListener('click', ({ target }) => resolve(target.tagName)),
      );
    });
    await page.touchscreen.tap(x + 20, y + 20);
    expect(await page.evaluate(() => window.tapped)).toBe('DIALOG');
    await held.evaluate((style) => style.remove());
    await button(page, 'Next match').tap();
    await expect(heading(page, /wins the match/)).toHaveCount(0);
  });
});
