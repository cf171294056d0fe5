// Prints figures; it sets no pass mark on time, which depends on the machine.
import { readFileSync } from 'node:fs';
import { fromDocument, toDocument } from '../../src/core/replay/file';
import { costlyInputs } from '../../tools/benchmark/refusals';
import { button, choose, expect, test } from '../browser/support/test';
import { downloadBeforePlay } from '../browser/support/wire';
import { trace } from './frames';

const FRAME_MS = 1000 / 60;
const KNOCK_OUT_US = 3_000_000;

function report(what, frames) {
  for (const [label, field] of [
    ['processor time', 'tdur'],
    ['elapsed time', 'dur'],
  ]) {
    const times = frames.map((frame) => frame[field] / 1000).sort((a, b) => a - b);
    const [median, p99] = [0.5, 0.99].map((share) => times[Math.floor(share * times.length)]);
    console.log(
      `${what}, ${label}, ${times.length} frames: median ${median.toFixed(1)} ms, 99th percentile ${p99.toFixed(1)} ms, ${(p99 / FRAME_MS).toFixed(2)} of a 60 Hz frame; slowest ${times.at(-1).toFixed(1)} ms`,
    );
  }
}

test('the download before the first playable frame', async ({ page, baseURL }) => {
  const { kilobytes, paths } = await downloadBeforePlay(page, baseURL);
  console.log(`${kilobytes.toFixed(0)} kB over the wire`);
  expect(paths).toContain('/');
});

test('the game’s own work in a frame of a busy match', async ({ page, browser }) => {
  await page.goto('/?seed=busy&p1=master@200&p2=master@250&rows=9&wins=3');
  const { frames } = await trace(page, browser, () => page.waitForTimeout(45_000));
  report('busy', frames);
  expect(frames.length).toBeGreaterThan(1000);
});

/** Traces a match until its result has been open for a while. */
async function traceToResult(page, browser, query) {
  await page.goto(`/?seed=busy&${query}`);
  return trace(page, browser, async () => {
    await page.waitForFunction(() => document.querySelector('dialog.result[open]'), null, {
      polling: 500,
      timeout: 200_000,
    });
    await page.waitForTimeout(KNOCK_OUT_US / 1000);
  });
}

test('the slowest frame of building and opening the result', async ({ page, browser }) => {
  for (const [what, query] of [
    ['a short match', 'p2=master@100&rows=9&wins=1'],
    ['a long match', 'p1=exact@200&p2=exact@210&wins=3&speed=16'],
  ]) {
    const { frames, ends } = await traceToResult(page, browser, query);
    const after = frames.filter(({ ts }) => ts > ends.at(-1));
    const slowest = Math.max(...after.map(({ tdur }) => tdur / 1000));
    console.log(
      `result of ${what}: ${slowest.toFixed(1)} ms, ${(slowest / FRAME_MS).toFixed(2)} of a 60 Hz frame`,
    );
    expect(after.length).toBeGreaterThan(100);
  }
});

test('the game’s own work in a frame of a knock-out', async ({ page, browser }) => {
  const { frames, ends } = await traceToResult(page, browser, 'p2=master@100&rows=9&wins=3');
  // From the frame that ends a round until its marbles have gone. The last of them takes in the result's opening.
  report(
    'knock-out',
    frames.filter(({ ts, dur }) => ends.some((end) => ts + dur >= end && ts < end + KNOCK_OUT_US)),
  );
  expect(ends).toHaveLength(3);
});

const backup = JSON.parse(readFileSync('tests/fixtures/v1/export.json', 'utf8'));
const replay = JSON.parse(readFileSync('tests/fixtures/v1/human-match.json', 'utf8'));

/** Gives Settings a file, and returns the time until a notice says what came of it. */
async function timeToAnswer(page, text) {
  await page.goto('/', { waitUntil: 'networkidle' });
  await choose(page, 'Settings');
  return page.evaluate(async (text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'given.json'));
    const start = performance.now();
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
    while (!document.querySelector('.notice:not(.task)')) await new Promise(requestAnimationFrame);
    return Math.round(performance.now() - start);
  }, text);
}

async function timeToImport(page, count) {
  const replays = Array.from({ length: count }, (_, index) => ({
    summary: { id: `${count} ${index}`, name: '', starred: false, savedAt: index },
    // An import leaves out a replay that the library already holds.
    replay: toDocument({
      ...fromDocument(replay),
      settings: { ...replay.settings, seed: `${count} ${index}` },
    }),
  }));
  const ms = await timeToAnswer(page, JSON.stringify({ ...backup, replays }));
  await expect(page.getByText(/^Imported .* replays\.$/)).toBeVisible();
  return ms;
}

test('opening and searching a library of 5,000 replays', async ({ page }) => {
  async function timeToOpen(added) {
    await timeToImport(page, added);
    await page.goto('/', { waitUntil: 'networkidle' });
    return button(page, 'Replays').evaluate(async (open) => {
      const start = performance.now();
      open.click();
      while (!document.querySelector('.entry')) await new Promise(requestAnimationFrame);
      return Math.round(performance.now() - start);
    });
  }
  console.log(`30 replays: ${await timeToOpen(30)} ms; 5,000 replays: ${await timeToOpen(4970)} ms`);
  await expect(button(page, 'Show more of 5000')).toBeVisible();
  // Each change is timed until the list has been rendered and laid out.
  const timeToChange = (label, value) =>
    page.getByLabel(label).evaluate(async (field, value) => {
      const start = performance.now();
      field.value = value;
      field.dispatchEvent(new Event(field.matches('select') ? 'change' : 'input'));
      await new Promise((resolve) => setTimeout(resolve));
      document.body.getBoundingClientRect();
      return Math.round(performance.now() - start);
    }, value);
  const times = [];
  for (const typed of ['4', '49', '4970', '4970 1', '4970 12'])
    times.push(await timeToChange('Search', typed));
  await expect(page.getByText(/^Found \d+ of 5,000 replays/)).toBeVisible();
  await timeToChange('Search', '');
  for (const result of ['won', 'lost', 'null']) times.push(await timeToChange('Result', result));
  console.log(`each letter of a search, then each change of a filter: ${times.join(', ')} ms`);
});

test('importing 1,000 replays, with and without Replays open in a second tab', async ({ page, browser }) => {
  const alone = await timeToImport(page, 1000);
  const profile = await browser.newContext();
  const [watcher, importer] = [await profile.newPage(), await profile.newPage()];
  await watcher.goto('/');
  await choose(watcher, 'Replays');
  const watched = await timeToImport(importer, 1000);
  console.log(`import: ${alone} ms alone, ${watched} ms watched, ${(watched / alone).toFixed(2)} times`);
  await expect(button(watcher, 'Show more of 1000')).toBeVisible();
});

test('refusing the costliest inputs', async ({ page }) => {
  const times = [];
  for (const input of costlyInputs(replay)) {
    times.push(await timeToAnswer(page, input));
    await expect(page.getByText(/too large|checksum/)).toBeVisible();
  }
  console.log(`slowest refusal: ${Math.max(...times)} ms`);
});
