import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { servePage } from '../../src/server/page';
import { hurry, playRound, snapshot, untilOver, untilTick } from './support/game';
import { button, choose, expect, heading, test } from './support/test';

test.use({ serviceWorkers: 'allow' });

test('from a sub-folder of a static server, an update waits for play to stop, and the game plays offline', async ({
  page,
}) => {
  const files = servePage('dist/page');
  let release = 1;
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/games/marbles/')) return response.writeHead(404).end();
    request.url = request.url.slice('/games/marbles'.length);
    if (request.url !== '/sw.js') return files(request, response);
    response
      .writeHead(200, { 'Content-Type': 'text/javascript' })
      .end(`${readFileSync('dist/page/sw.js')}\n// ${release}`);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${server.address().port}/games/marbles/`;
  try {
    await page.goto(`${address}?p2=idle`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const client = await page.context().newCDPSession(page);
    expect((await client.send('Page.getAppManifest')).errors).toEqual([]);

    await untilTick(page, 30);
    const before = await snapshot(page);
    release++;
    // Chromium gives `update()` its lowest priority, and a busy machine can put it off for long. Registering again
    // with another cache mode makes the same check at once.
    await page.evaluate(async () => {
      await navigator.serviceWorker.register('sw.js', { updateViaCache: 'none' });
    });
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe('installed');
    expect((await snapshot(page)).tick).toBeGreaterThan(before.tick);

    // These visits come last, as each queues a check of that lowest priority, which the one above would wait behind.
    const other = await page.context().newPage();
    await other.goto(address);
    await expect(other.getByText('An update is ready')).toBeVisible();
    await button(page, 'Pause').click();
    await Promise.all([page.waitForEvent('load'), other.waitForEvent('load'), button(page, 'Quit').click()]);
    expect(await page.evaluate(async () => (await navigator.serviceWorker.ready).waiting)).toBeNull();

    expect((await other.goto(`${address}no-such-page`)).status()).toBe(404);
    expect(await (await other.goto(`${address}licenses.md`)).text()).toContain('phaser');
    await other.close();
  } finally {
    server.close();
    server.closeAllConnections();
  }

  await page.goto(`${address}?seed=offline&p2=paper@100&rows=9&wins=1`);
  await playRound(page, undefined, 1);
  await hurry(page);
  expect((await untilOver(page)).winner).toBe(2);
  await button(page, 'Menu').click();
  await choose(page, 'Learn');
  await expect(heading(page, 'Learn').first()).toBeVisible();
});
