import { readFileSync } from 'node:fs';
import { msToTicks } from '../../src/core/rules/timing';
import { hurried, playRound, snapshot, untilNextRound, untilTick, withProgress } from './support/game';
import { button, choose, expect, expectAccessible, openFromTitle, test } from './support/test';

test('a player plays a round, reloads, and meets the adjusted opponent', async ({ page }) => {
  await openFromTitle(page, 'Play');
  await expect(page.getByText('Quick rules')).toBeVisible();
  await expect(page.getByLabel('Step delay')).toHaveValue('1000');
  await playRound(page);
  await expect(page.locator('.banner p')).toHaveText(/your opponent gets harder/);
  await expect(page.getByLabel('Thinking pause')).toHaveValue('0');
  const pace = await page.getByLabel('Step delay').getAttribute('aria-valuetext');

  await page.reload();
  await button(page, 'Play').click();
  await expect(page.getByLabel('Step delay')).toHaveAttribute('aria-valuetext', pace);
  await expect(page.getByText('Adapts to you between rounds')).toBeVisible();
  await page.goto('/?seed=plain');
  await expect(page.getByLabel('Step delay')).toHaveValue('900');
  await expect(page.getByText('Adapts to you')).toHaveCount(0);
  await expect(page.getByText('Classic rules')).toBeVisible();
});

test('the set-up’s chance follows the slider, and Progress shares the daily result', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await withProgress(page);
  await openFromTitle(page, 'Match set-up');
  await button(page, 'Classic').click();
  const odds = page.getByRole('status').filter({ hasText: 'Your chance in a round' });
  const chance = async () => Number(/(\d+)%/.exec(await odds.textContent())[1]);
  const evenMs = Number(/\d+/.exec(await page.locator('.good').textContent())[0]);
  await expect(page.getByText(`${evenMs} ms · about`)).toBeVisible();
  expect(Math.abs((await chance()) - 50)).toBeLessThan(4);
  await page.getByLabel('Step delay').fill(String(50 * Math.round(evenMs / 50) + 250));
  await expect.poll(chance).toBeGreaterThan(75);
  await expect(button(page, /^Level 1.*: >99%$/)).toBeVisible();
  await page.getByText('More').click();
  await page.getByLabel('Wild').check();
  await expect(page.getByText('not known with special marbles')).toBeVisible();

  await button(page, 'Back').click();
  await expect(button(page, 'Daily match, done')).toBeVisible();
  await expect(page.getByText('1-day streak')).toBeVisible();
  await choose(page, 'Progress');
  await expect(page.locator('.score')).toHaveText(`${evenMs} ms`);
  await button(page, 'Copy for a friend').click();
  await expect(page.getByText('result copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /Beat Aggie 2–0.*\?seed=daily-2026-12-26&/,
  );
});

test('each notch of the step delay is the next whole tick, from end to end', async ({ page }) => {
  await openFromTitle(page, 'Match set-up');
  const shown = await page.getByLabel('Step delay').evaluate(async (slider) => {
    const texts = [];
    slider.value = slider.min;
    for (let last = null; slider.value !== last; slider.stepUp()) {
      last = slider.value;
      slider.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise((resolve) => setTimeout(resolve));
      texts.push(slider.ariaValueText);
    }
    return texts;
  });
  expect(shown.map((text) => msToTicks(Number.parseInt(text, 10)))).toEqual(
    Array.from({ length: 118 }, (_, notch) => 3 + notch),
  );
});

test('a rival is challenged from the title and beaten for a rank, and the best moment plays again', async ({
  page,
}) => {
  // This player has a rating, and a win over Peewee from before there were ranks.
  const { data } = JSON.parse(readFileSync('tests/fixtures/v2/progress.json', 'utf8'));
  const progress = JSON.stringify({ version: 2, data: { ...data, won: { level1: 1 }, matches: {} } });
  await page.addInitScript((text) => {
    localStorage['lose-your-marble.progress'] ??= text;
  }, progress);
  await page.goto('/');
  await expect(page.getByText('Rank 1 of 8: Peewee')).toBeVisible();
  const chance = /\S+%/.exec(await page.getByText('Your chance in a round').textContent())[0];
  await choose(page, 'Match set-up');
  await expect(button(page, `Level 2: Mib. Your chance in a round: ${chance}`)).toBeVisible();
  await button(page, 'Back').click();
  await button(page, 'Challenge Mib').click();
  await playRound(page);
  await hurried(page, () => untilNextRound(page));
  await playRound(page);
  await expect(page.getByText('New rank: Mib!')).toBeVisible();
  await expect(page.getByText('Next rival: Aggie')).toBeVisible();
  await expect(page.getByText('Your even delay')).toHaveCount(0);
  await page.getByText('Details').click();
  await expect(page.getByText('Your even delay')).toBeVisible();
  await expectAccessible(page);
  const [, round] = /in round (\d)/.exec(await page.locator('.best-moment').textContent());
  await button(page, 'Watch the best moment').click();
  await expect(page.locator('.replay .scoreboard')).toContainText(`Round ${round}`);
  await untilTick(page, (await snapshot(page)).tick + 10);

  // The new rank is read from the database, and the title must not name an older one meanwhile.
  await page.addInitScript(() => {
    window.rivals = new Set();
    const note = () =>
      window.rivals.add(/Next rival: \w+?(?=Your|Play)/.exec(document.body?.textContent)?.[0]);
    new MutationObserver(note).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await page.goto('/');
  await expect(page.getByText('Next rival: Aggie')).toBeVisible();
  expect(await page.evaluate(() => [...window.rivals].filter(Boolean))).toEqual(['Next rival: Aggie']);
});
