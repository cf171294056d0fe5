import { readFileSync } from 'node:fs';
import { downloadFrom, pickFile, press, snapshot, storedReplays, textFile, untilTick } from './support/game';
import { button, expect, test } from './support/test';

async function open(page, name) {
  await page.goto('/');
  await button(page, name).click();
}

test('two tabs keep each other’s settings', async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, 'Settings');
  await open(other, 'Settings');
  await page.getByLabel('Music').fill('15');
  await expect(other.getByLabel('Music')).toHaveValue('15');
  await other.getByLabel('Effects').fill('25');
  await open(page, 'Settings');
  await expect(page.getByLabel('Music')).toHaveValue('15');
  await expect(page.getByLabel('Effects')).toHaveValue('25');
});

test('a version 1 export imports whole, and exports again the same', async ({ page }) => {
  const path = 'tests/fixtures/v1/export.json';
  const text = readFileSync(path, 'utf8');
  await open(page, 'Settings');
  await pickFile(page, textFile('cut.json', text.slice(0, 2000)));
  await expect(page.getByText('This export is truncated')).toBeVisible();
  await button(page, 'Dismiss').click();
  await pickFile(page, path);
  await expect(page.getByText(/Imported settings, progress and 2 replays\.$/)).toBeVisible();
  await open(page, 'Settings');
  const exported = readFileSync(await downloadFrom(page, button(page, 'Export')), 'utf8');
  expect(JSON.parse(exported)).toMatchObject(JSON.parse(text));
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
  await button(page, 'Settings').click();
  await page.getByLabel('Music').fill('5');
  const stored = await page.evaluate(() => Object.values(localStorage));
  expect(stored).toEqual(expect.arrayContaining([newer, '{"version":1,"data":{"bests":']));
});

test('when space runs short the oldest unstarred replay goes, and the player is told', async ({ page }) => {
  await page.addInitScript(() => {
    const { put, delete: remove } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      if (window.full) throw new DOMException('No room', 'QuotaExceededError');
      return put.apply(this, args);
    };
    IDBObjectStore.prototype.delete = function (...args) {
      window.full = false;
      return remove.apply(this, args);
    };
  });
  await open(page, 'Replays');
  for (const name of ['timed', 'endless', 'specials']) {
    await pickFile(page, `tests/fixtures/v1/${name}.json`);
    await expect(page.getByLabel('Timeline')).toBeVisible();
    await button(page, 'Back').click();
    await expect(page.locator('.entry-title').first()).toHaveText(name);
  }
  await button(page, 'Star').last().click();
  await expect(button(page, 'Star').last()).toHaveAttribute('aria-pressed', 'true');
  await page.evaluate(() => {
    window.full = true;
  });
  await pickFile(page, 'tests/fixtures/v1/series.json');
  await expect(page.getByText(/oldest unstarred replay was removed/)).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('.entry-title')).toHaveText(['series', 'specials', 'timed']);
  expect(await storedReplays(page)).toHaveLength(3);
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
