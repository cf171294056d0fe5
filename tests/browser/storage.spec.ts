import { readFileSync } from 'node:fs';
import {
  downloadFrom,
  hurried,
  pickFile,
  press,
  snapshot,
  storedReplays,
  textFile,
  untilTick,
} from './support/game';
import { button, choose, expect, expectAccessible, openFromTitle, test } from './support/test';

test('two tabs keep each other’s settings', async ({ page, context }) => {
  const other = await context.newPage();
  await openFromTitle(page, 'Settings');
  await openFromTitle(other, 'Settings');
  await page.getByLabel('Music').fill('15');
  await expect(other.getByLabel('Music')).toHaveValue('15');
  await other.getByLabel('Effects').fill('25');
  await openFromTitle(page, 'Settings');
  await expect(page.getByLabel('Music')).toHaveValue('15');
  await expect(page.getByLabel('Effects')).toHaveValue('25');
});

test('a version 1 export imports whole, and is exported again in the newest versions', async ({ page }) => {
  const path = 'tests/fixtures/v1/export.json';
  const text = readFileSync(path, 'utf8');
  await openFromTitle(page, 'Settings');
  await pickFile(page, textFile('cut.json', text.slice(0, 2000)));
  await expect(page.getByText('This export is truncated')).toBeVisible();
  await button(page, 'Dismiss').click();
  await pickFile(page, path);
  await expect(page.getByText(/Imported settings, progress and 2 replays\.$/)).toBeVisible();
  await openFromTitle(page, 'Settings');
  const exported = readFileSync(await downloadFrom(page, button(page, 'Export')), 'utf8');
  const original = JSON.parse(text);
  for (const part of [original.settings, ...original.replays.map(({ replay }) => replay)]) part.version = 3;
  original.progress.version = 3;
  expect(JSON.parse(exported)).toMatchObject(original);
});

test('damaged progress is set aside with a message, and newer settings are left alone', async ({ page }) => {
  const newer = '{"version":99,"data":{"future":true}}';
  await page.goto('/');
  await page.evaluate((newer) => {
    localStorage.setItem('lose-your-marble.progress', '{"version":1,"data":{"bests":');
    localStorage.setItem('lose-your-marble.settings', newer);
  }, newer);
  await page.reload();
  await expect(page.getByText(/progress could not be read/)).toBeVisible();
  await expect(page.getByText(/newer version of the game saved your settings/)).toBeVisible();
  await button(page, 'No thanks').click();
  await choose(page, 'Settings');
  await page.getByLabel('Music').fill('5');
  const stored = await page.evaluate(() => Object.values(localStorage));
  expect(stored).toEqual(expect.arrayContaining([newer, '{"version":1,"data":{"bests":']));
});

test('under a real quota nothing is deleted unasked, and the counts are true', async ({ page, context }) => {
  const backup = JSON.parse(readFileSync('tests/fixtures/v1/export.json', 'utf8'));
  const [{ summary, replay }] = backup.replays;
  const replays = Array.from({ length: 1000 }, (_, index) => ({
    summary: { ...summary, id: `theirs-${index}`, name: '', starred: false },
    replay,
  }));
  const client = await context.newCDPSession(page);
  const origin = new URL(process.env.MARBLES_URL).origin;
  await client.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 300_000 });
  await page.goto(readFileSync('tests/fixtures/v1/human-match.link.txt', 'utf8').replace(/.*#/, '/#'));
  await expect.poll(() => storedReplays(page)).toHaveLength(1);
  await openFromTitle(page, 'Settings');
  await pickFile(page, textFile('large.json', JSON.stringify({ ...backup, replays })));
  const report = page.locator('.problem-notice').getByText(/left out, because browser storage is full/);
  const [added, leftOut] = (await report.textContent()).match(/\d+/g).map(Number);
  expect([added + leftOut, (await storedReplays(page)).length]).toEqual([1000, added + 1]);

  await client.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 1000 });
  await page.goto('/?seed=no-room&p2=idle');
  await hurried(page);
  await button(page, 'Pause').click();
  await expect(page.getByRole('dialog').getByText('Browser storage is full')).toBeVisible();
  await page.reload();
  await button(page, 'Pause').click();
  const exported = JSON.parse(readFileSync(await downloadFrom(page, button(page, 'Export')), 'utf8'));
  expect(exported.replays.at(-1).replay.settings.seed).toBe('no-room');
  expect(await storedReplays(page)).toHaveLength(added + 1);

  await button(page, 'Clear old replays').click();
  await page.getByLabel('Oldest to delete').fill('3');
  await expectAccessible(page);
  await button(page, 'Delete 3 replays').click();
  await expect.poll(() => storedReplays(page)).toHaveLength(added - 2);
});

test('the browser is asked to keep the data when a replay is starred, and Settings says what it answered', async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    const { persist } = StorageManager.prototype;
    StorageManager.prototype.persist = function () {
      window.asked = true;
      return persist.call(this);
    };
  });
  await openFromTitle(page, 'Settings');
  await expect(page.getByText('seven days')).toBeVisible();
  await pickFile(page, 'tests/fixtures/v1/timed.json');
  await expect(page.getByLabel('Timeline')).toBeVisible();
  await button(page, 'Back').click();
  expect(await page.evaluate(() => window.asked)).toBeUndefined();
  const client = await context.newCDPSession(page);
  const { browserContextId } = (await client.send('Target.getTargetInfo')).targetInfo;
  await client.send('Browser.grantPermissions', { permissions: ['durableStorage'], browserContextId });
  await button(page, 'Star').click();
  expect(await page.evaluate(() => window.asked)).toBe(true);
  await openFromTitle(page, 'Settings');
  await expect(page.getByText('It has agreed to keep them')).toBeVisible();
});

test('set-up keeps a typed seed, tidied, and Escape leaves only its field', async ({ page }) => {
  await openFromTitle(page, 'Match set-up');
  const seed = page.getByRole('textbox', { name: 'Seed' });
  await seed.clear();
  await seed.pressSequentially(' jade  moon ');
  await page.keyboard.press('Escape');
  await expect(seed).toHaveValue('jade moon');
  await page.getByText('More').click();
  await button(page, '9').click();
  await openFromTitle(page, 'Match set-up');
  await expect(seed).toHaveValue('jade moon');
  await expect(page.locator('summary')).toContainText('9 rows');
});

test('with storage blocked the game plays on and says so', async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/?p2=idle&speed=4');
  await expect(page.getByText(/settings and progress will not be kept/)).toBeVisible();
  await expect(page.getByText(/replays are not being saved/)).toBeVisible();
  await untilTick(page, 1);
  await press(page, 'R');
  expect((await snapshot(page)).boards[0]).toMatch(/ 4$/);
});
