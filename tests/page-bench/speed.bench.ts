// Prints figures; it sets no pass mark on time, which depends on the machine.
import { readFileSync } from 'node:fs';
import { pickFile, textFile, untilTick } from '../browser/support/game';
import { button, expect, test } from '../browser/support/test';

const FRAME_MS = 1000 / 60;

test('the game’s own work in a frame of a busy match', async ({ page }) => {
  // Times every animation-frame callback, and the renders that it queues as microtasks.
  await page.addInitScript(() => {
    window.work = new Map();
    const request = window.requestAnimationFrame;
    window.requestAnimationFrame = (callback) =>
      request(async (frame) => {
        const start = performance.now();
        callback(frame);
        for (let turn = 0; turn < 4; turn++) await null;
        window.work.set(frame, (window.work.get(frame) ?? 0) + performance.now() - start);
      });
  });
  await page.goto('/?seed=busy&p1=master@200&p2=master@250&rows=9&wins=3');
  await untilTick(page, 60);
  await page.keyboard.press('Shift');
  await page.evaluate(() => window.work.clear());
  await page.waitForFunction(() => window.work.size >= 3600, null, { polling: 2000, timeout: 300_000 });
  const times = (await page.evaluate(() => [...window.work.values()])).sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * times.length)];
  console.log(
    `${times.length} frames: median ${at(0.5).toFixed(1)} ms, 99th percentile ${at(0.99).toFixed(1)} ms, ${(at(0.99) / FRAME_MS).toFixed(2)} of a 60 Hz frame`,
  );
  expect(at(0.99)).toBeGreaterThan(0);
});

test('opening a library of 1,000 replays', async ({ page }) => {
  const backup = JSON.parse(readFileSync('tests/fixtures/v1/export.json', 'utf8'));
  const replay = JSON.parse(readFileSync('tests/fixtures/v1/human-match.json', 'utf8'));
  async function timeToOpen(count) {
    const replays = Array.from({ length: count }, (_, index) => ({
      summary: { id: `${index}`, name: '', starred: false, savedAt: index },
      replay,
    }));
    await page.goto('/');
    await button(page, 'Settings').click();
    await pickFile(page, textFile('export.json', JSON.stringify({ ...backup, replays })));
    await expect(page.getByText(`and ${count} replays.`)).toBeVisible({ timeout: 300_000 });
    await page.goto('/', { waitUntil: 'networkidle' });
    return button(page, 'Replays').evaluate(async (open) => {
      const start = performance.now();
      open.click();
      while (!document.querySelector('.entry')) await new Promise(requestAnimationFrame);
      return Math.round(performance.now() - start);
    });
  }
  console.log(`30 replays: ${await timeToOpen(30)} ms; 1,000 replays: ${await timeToOpen(1000)} ms`);
  await expect(button(page, 'Show more of 1000')).toBeVisible();
});
