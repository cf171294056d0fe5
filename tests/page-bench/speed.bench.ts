// Prints figures; it sets no pass mark on time, which depends on the machine.
import { readFileSync } from 'node:fs';
import { pickFile, textFile, untilTick } from '../browser/support/game';
import { button, expect, test } from '../browser/support/test';

/** Callbacks shorter than this only look for a gamepad, and would flatter the percentiles. */
const IDLE_POLL_US = 250;
const FRAME_MS = 1000 / 60;

test('the game’s own work in a frame of a busy match', async ({ page, browser }) => {
  await page.goto('/?seed=busy&p1=master@200&p2=master@250&rows=9&wins=3');
  await untilTick(page, 60);
  // Any key starts the sound.
  await page.keyboard.press('Shift');
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await page.waitForTimeout(45_000);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  // A frame callback's event includes the panel renders that it queues as microtasks.
  const frames = traceEvents.filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur > IDLE_POLL_US);
  for (const [label, field] of [
    ['processor time', 'tdur'],
    ['elapsed time', 'dur'],
  ]) {
    const times = frames.map((frame) => frame[field] / 1000).sort((a, b) => a - b);
    const [median, p99] = [0.5, 0.99].map((share) => times[Math.floor(share * times.length)]);
    console.log(
      `${label}, ${times.length} callbacks: median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms, ${(p99 / FRAME_MS).toFixed(2)} of a 60 Hz frame`,
    );
  }
  expect(frames.length).toBeGreaterThan(1000);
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
