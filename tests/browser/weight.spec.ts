import { gzipSync } from 'node:zlib';
import { rematch, TEXTURE_SLACK } from './support/endurance';
import { untilTick } from './support/game';
import { expect, test } from './support/test';

test('at most 340 kB, gzipped, comes before the first playable frame, and none of it is another screen or the trained weights', async ({
  page,
  context,
  request,
}) => {
  const urls = new Set();
  context.on('request', (sent) => sent.url().startsWith('http') && urls.add(sent.url()));
  // The title's own match counts too.
  await Promise.all([page.waitForEvent('worker'), page.goto('/')]);
  await page.keyboard.press('Enter');
  await untilTick(page, 1);
  const sizes = await Promise.all(
    [...urls].map(async (url) => gzipSync(await (await request.get(url)).body()).length),
  );
  const kilobytes = sizes.reduce((sum, size) => sum + size) / 1000;
  console.log(`${kilobytes.toFixed(0)} kB gzipped, in ${urls.size} files`);
  expect(kilobytes).toBeLessThanOrEqual(340);
  expect([...urls].filter((url) => /\/(trained|setup|campaign|library|\w+-screen)-/.test(url))).toEqual([]);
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
