// The same seed must give the same round in every JavaScript engine, with the arithmetic of `master` and of a formula.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, test } from '@playwright/test';
import { servePage } from '../../src/server/page';
import { marbles } from '../browser/support/game';
import { openInFirefox, openInWebKit } from './drivers';

/** Plain WebDriver reports no errors, so the page keeps a list of its own, from before its first script. */
const WATCHER = `<script>
  window.faults = [];
  addEventListener('error', (event) => faults.push(event.message ?? event.target.outerHTML), true);
  addEventListener('unhandledrejection', ({ reason }) => faults.push(String(reason)));
  console.error = (...parts) => faults.push(parts.join(' '));
</script>`;

const files = servePage('dist/page');
const server = createServer((request, response) => {
  if (!request.url.startsWith('/?')) return files(request, response);
  const page = readFileSync('dist/page/index.html', 'utf8').replace('<script', `${WATCHER}<script`);
  response.writeHead(200, { 'Content-Type': 'text/html' }).end(page);
});
test.beforeAll(() => once(server.listen(0, '127.0.0.1'), 'listening'));
test.afterAll(() => server.close().closeAllConnections());

for (const [name, open] of Object.entries({ Firefox: openInFirefox, WebKit: openInWebKit })) {
  test(`${name} plays a round of master to the command’s hash, with no page error`, async () => {
    const [round] = marbles(
      ...'duel --p1 master@300 --p2 paper@400:h=0.1*d+k/3+1.7*max(0,3-n) --seed engines --ruleset quick'.split(
        ' ',
      ),
    ).rounds;
    const query =
      'seed=engines&p1=master@300&p2=paper@400:h=0.1*d+k/3+1.7*max(0,3-n)&wins=1&speed=16&ruleset=quick';
    const page = await open(`http://127.0.0.1:${server.address().port}/?${query}`);
    try {
      // Any dialog ends the wait: the result, or one that says why there will be none.
      const dialog = () => page.read('document.querySelector("dialog h2")?.textContent ?? null');
      await expect.poll(dialog, { timeout: 180_000 }).not.toBeNull();
      expect([await dialog(), await page.read('faults')]).toEqual([
        expect.stringMatching(/wins the match/),
        [],
      ]);
      expect(await page.read('marbles.snapshot()')).toMatchObject({
        winner: round.winner,
        tick: round.ticks,
        hash: round.hash,
      });
      // The step delay's notch is a fraction, so each browser must be seen to reach the slider's end.
      const end =
        '((slider) => { slider.value = 2000; return slider.valueAsNumber; })(document.querySelector("dialog [type=range]"))';
      expect(await page.read(end)).toBeCloseTo(2000);
      if (process.env.SCREENSHOTS)
        writeFileSync(`${process.env.SCREENSHOTS}/${name}.png`, await page.picture());

      await page.read('void setTimeout(() => { throw new Error("The watcher works"); })');
      await expect.poll(() => page.read('faults.length')).toBe(1);
    } finally {
      await page.close();
    }
  });
}
