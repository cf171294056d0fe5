import { hurry, playRound, withProgress } from './support/game';
import { button, choose, expect, heading, openFromTitle, test, titleEntry } from './support/test';

test('a player plays a round, reloads, and meets the adjusted opponent', async ({ page }) => {
  await openFromTitle(page, 'Play');
  await expect(page.getByLabel('Step delay')).toHaveValue('900');
  await playRound(page, undefined, 12);
  await hurry(page);
  const banner = await page.waitForFunction(() => document.querySelector('.banner p')?.textContent, null, {
    timeout: 120_000,
  });
  const [, name, stepMs] = /next round is \w+: (.+) at (\d+) ms a key/.exec(await banner.jsonValue());
  await expect(page.getByLabel('Step delay')).toHaveValue(stepMs);

  await page.reload();
  await button(page, 'Play').click();
  await expect(heading(page, name).last()).toBeVisible();
  await expect(page.getByLabel('Step delay')).toHaveValue(stepMs);
  await expect(page.getByText('Adapts to you between rounds')).toBeVisible();
  await page.goto('/?seed=plain');
  await expect(page.getByLabel('Step delay')).toHaveValue('900');
  await expect(page.getByText('Adapts to you')).toHaveCount(0);
});

test('the set-up’s chance follows the slider, and Progress shares the daily result', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await withProgress(page);
  await openFromTitle(page, 'Match set-up');
  const odds = page.getByRole('status').filter({ hasText: 'Your chance in a round' });
  const chance = async () => Number(/(\d+)%/.exec(await odds.textContent())[1]);
  const evenMs = Number(/\d+/.exec(await page.locator('.good').textContent())[0]);
  await expect(page.getByLabel('Step delay')).toHaveValue(String(evenMs));
  expect(Math.abs((await chance()) - 50)).toBeLessThan(4);
  await page.getByLabel('Step delay').fill(String(evenMs + 200));
  await expect.poll(chance).toBeGreaterThan(75);
  await expect(button(page, /^Level 1.*: >99%$/)).toBeVisible();
  await page.getByText('More').click();
  await page.getByLabel('Wild').check();
  await expect(page.getByText('not known with special marbles')).toBeVisible();

  await button(page, 'Back').click();
  await expect(await titleEntry(page, 'Daily match')).toHaveText(/Played · 1-day streak/);
  await choose(page, 'Progress');
  await expect(page.locator('.score')).toHaveText(`${evenMs} ms`);
  await button(page, 'Copy for a friend').click();
  await expect(page.getByText('result copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Beat Aggie 2–0.*\?seed=daily-2026-12-26&/,
  );
});
