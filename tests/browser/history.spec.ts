// The browser's Back and Forward, and the game's own Back, on one stack of screens.
import { snapshot } from './support/game';
import { button, choose, expect, heading, test } from './support/test';

/** Each of the game's entries holds its index. The game moves between them asynchronously. */
const atEntry = (page, index) => page.waitForFunction((index) => history.state === index, index);

test('the browser’s Back pauses a match, then leaves it, and neither it nor Forward restarts one', async ({
  page,
}) => {
  await page.goto('/?seed=linked');
  await button(page, 'Pause').click();
  await button(page, 'Quit').click();
  await button(page, 'Play').click();
  const entries = await page.evaluate(() => history.length);
  await page.goBack();
  await expect(heading(page, 'Paused')).toBeVisible();
  await atEntry(page, 1);
  await page.goBack();
  await expect(button(page, 'Match set-up')).toBeVisible();
  await page.goForward();
  await atEntry(page, 1);
  expect([await snapshot(page), await page.evaluate(() => history.length)]).toEqual([null, entries]);
});

test('each Back undoes one step, and the last one leaves the game', async ({ page }) => {
  await page.goto('/icon-192.png');
  await page.goto('/');
  await choose(page, 'Lab');
  await button(page, 'Four classic searches').click();
  // In the maze an Escape key would only leave the grid.
  await button(page, 'Maze').click();
  await page.goBack();
  await expect(button(page, 'Maze')).toBeFocused();
  await page.goBack();

  await button(page, 'Open the bench').click();
  await expect(page).toHaveURL(/#lab=/);
  await button(page, 'Step through exact').click();
  await page.goBack();
  await expect(heading(page, 'Marble bench')).toBeVisible();
  await atEntry(page, 2);
  await expect(page).toHaveURL(/#lab=/);

  await button(page, 'Back').click();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Match set-up')).toBeVisible();
  await atEntry(page, 0);
  await page.goBack();
  await expect(page).toHaveURL(/icon-192/);
});

test('after a reload or a typed fragment, Back still leads down to the title', async ({ page }) => {
  await page.goto('/');
  await choose(page, 'Lab');
  await button(page, 'Open the bench').click();
  await expect(page).toHaveURL(/#lab=/);
  await page.reload();
  await expect(heading(page, 'Marble bench')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Open the bench')).toBeVisible();

  await page.evaluate(() => location.assign('#experiment=depth&values=1&p1=paper&boards=opening'));
  await expect(heading(page, 'Experiments')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Open the bench')).toBeVisible();
  await page.goBack();
  await expect(button(page, 'Match set-up')).toBeVisible();
  await atEntry(page, 0);
});
