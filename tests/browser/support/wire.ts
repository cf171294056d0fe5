import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { untilTick } from './game';

/**
 * Opens the title, presses Play and waits for the first tick. The page comes through a proxy on loopback, which counts
 * every byte that the server sends, headers included. It returns the kilobytes, and the paths that were asked for.
 */
export async function downloadBeforePlay(page, baseURL) {
  const [sockets, paths] = [[], new Set()];
  let bytes = 0;
  const proxy = createServer((browser) => {
    const server = connect(Number(new URL(baseURL).port), '127.0.0.1');
    server.on('data', ({ length }) => (bytes += length));
    browser.pipe(server).pipe(browser);
    for (const socket of [browser, server]) sockets.push(socket.on('error', () => socket.destroy()));
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  page.context().on('request', (sent) => paths.add(new URL(sent.url()).pathname));
  try {
    // The title's own match counts too.
    await Promise.all([page.waitForEvent('worker'), page.goto(`http://127.0.0.1:${proxy.address().port}/`)]);
    await page.keyboard.press('Enter');
    await untilTick(page, 1);
    return { kilobytes: bytes / 1000, paths: [...paths] };
  } finally {
    for (const socket of sockets) socket.destroy();
    proxy.close();
  }
}
