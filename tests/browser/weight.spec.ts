import { gzipSync } from 'node:zlib';
import { rematch, TEXTURE_SLACK } from './support/endurance';
import { expect, test } from './support/test';
import { downloadBeforePlay } from './support/wire';

test('at most 300 kB comes before the first playable frame, and none of it is another screen or the trained weights', async ({
  page,
  baseURL,
}) => {
  const { kilobytes, paths } = await downloadBeforePlay(page, baseURL);
  expect(kilobytes).toBeLessThanOrEqual(300);
  expect(paths.filter((path) => /\/(trained|setup|campaign|library|\w+-screen)-/.test(path))).toEqual([]);
});

test('master brings its weights, in under 150 kB gzipped', async ({ page, context, request }) => {
  const asked = context.waitForEvent('request', (sent) => sent.url().includes('/trained-'));
  await page.goto('/?p2=master');
  const body = await (await request.get((await asked).url())).body();
  console.log(`${(gzipSync(body).length / 1000).toFixed(0)} kB gzipped, with master's search and the coach`);
  expect(gzipSync(body).length).toBeLessThan(150_000);
});

test('rematches leave no listener or texture behind', async ({ page }) => {
  const [early, late] = await rematch(page, [2, 5], { muted: true });
  expect(late.listeners).toBeLessThanOrEqual(early.listeners);

  expect(late.textures).toBeLessThanOrEqual(early.textures + TEXTURE_SLACK);
});
