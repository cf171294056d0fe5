// Work that a slip must not destroy, and a screen that must stay on.
import { hurried, untilTick } from './support/game';
import { button, choose, expect, openFromTitle, test } from './support/test';

test('a grid that the player made outlasts the example and a smaller size', async ({ page }) => {
  const own = 'S . .\n# # .\nF . .';
  const text = page.getByLabel(/Or paste a grid/);
  const edit = async () => {
    await openFromTitle(page, 'Lab');
    await button(page, 'Four classic searches').click();
    await button(page, /Maze/).click();
    await button(page, 'Edit').click();
  };
  await edit();
  await text.fill(own);
  for (const replace of [() => button(page, 'Example').click(), () => page.getByLabel('Width').fill('2')]) {
    await replace();
    await expect(button(page, 'My grid')).toBeVisible();
    await button(page, 'Solve').click();
    await edit();
    await expect(text).toHaveValue(own);
  }
});

test('the campaign’s saved level cannot be deleted from Replays', async ({ page }) => {
  await openFromTitle(page, 'Campaign');
  await page.locator('[data-first]').click();
  await hurried(page, () => untilTick(page, 5));
  await button(page, 'Pause').click();
  await button(page, 'Quit').click();
  await button(page, 'Back').click();
  await choose(page, 'Replays');
  await button(page, 'Delete').click();
  await expect(page.getByText('The campaign goes on from this match')).toBeVisible();
  await expect(page.locator('.entry')).toHaveText([/campaign level under way/]);
});

test('the screen is kept on during play, and not in the pause', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    const release = async () => void window.locks--;
    WakeLock.prototype.request = async (type) => (type === 'screen' && ++window.locks ? { release } : null);
  });
  await page.goto('/?p2=idle');
  await page.waitForFunction(() => window.locks === 1);
  await button(page, 'Pause').click();
  await page.waitForFunction(() => window.locks === 0);
});
