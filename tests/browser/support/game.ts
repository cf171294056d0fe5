import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { longestChain } from '../../../src/core/ai/chains';
import { pitchLine } from '../../../src/core/rules/board';
import { parseBoard } from '../../../src/core/rules/notation';
import { findRun } from '../../../src/core/rules/run';
import { keyboardHand } from './hands';

export const snapshot = (page) => page.evaluate(() => window.marbles.snapshot());

export const untilTick = (page, tick) =>
  page.waitForFunction(
    (tick) => window.marbles.snapshot()?.tick >= tick || window.marbles.snapshot()?.over,
    tick,
  );

export async function untilOver(page) {
  const ended = await page.waitForFunction(
    () => window.marbles.snapshot()?.over && window.marbles.snapshot(),
    null,
    { timeout: 120_000 },
  );
  return ended.jsonValue();
}

export const untilNextRound = (page) => page.waitForFunction(() => window.marbles.snapshot()?.over === false);

/** Makes the page's frames `pace` times as long, to get through a wait. Held keys repeat sooner too. */
export const hurry = (page, pace = 8) =>
  page.evaluate((pace) => {
    if (window.pace === undefined) {
      const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
      let [last, gained] = [now(), 0];
      performance.now = () => now() + gained;
      window.requestAnimationFrame = (callback) =>
        request((time) => {
          gained += Math.max(0, time - last) * (window.pace - 1);
          last = time;
          callback(time + gained);
        });
    }
    window.pace = pace;
  }, pace);

/** Gets through a countdown, or any other wait, and goes on at the usual pace. */
export async function hurried(page, wait = () => untilTick(page, 1)) {
  await hurry(page);
  await wait();
  await hurry(page, 1);
}

/** Presses keys, and waits until the game has had the ticks to apply them. */
export async function press(page, keys, hand = keyboardHand(page), cursor = 2) {
  await hand(keys, cursor);
  await untilTick(page, (await snapshot(page)).tick + keys.length + 1);
}

/** Plays the first seat as a quick, chain-minded person would, until the round ends or `clears` are made. */
export async function playRound(page, hand = keyboardHand(page), clears = Number.POSITIVE_INFINITY) {
  await hurried(page);
  for (let made = 0; ; ) {
    const now = await snapshot(page);
    if (now.over || made === clears) return now;
    const board = parseBoard(now.boards[0]);
    if (findRun(pitchLine(board))) {
      await untilTick(page, now.tick + 5);
    } else {
      await press(page, longestChain(board, 8).keys || 'T', hand, board.cursor);
      made++;
    }
  }
}

export const marbles = (...args) =>
  JSON.parse(execFileSync(process.execPath, ['dist/cli/marbles.js', ...args, '--json'], { stdio: 'pipe' }));

/** The documents in the replay library. */
export const storedReplays = (page) =>
  page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    // Opening the database before the game has made it would create an empty one in its place.
    const name = 'lose-your-marble';
    if (!(await indexedDB.databases()).some((database) => database.name === name)) return [];
    const database = await resultOf(indexedDB.open(name));
    const replays = await resultOf(database.transaction('replays').objectStore('replays').getAll());
    database.close();
    return replays;
  });

export const store = (page, name, data) =>
  page.evaluate(
    ([name, data]) => localStorage.setItem(`lose-your-marble.${name}`, JSON.stringify({ version: 1, data })),
    [name, data],
  );

export async function downloadFrom(page, trigger) {
  const [download] = await Promise.all([page.waitForEvent('download'), trigger.click()]);
  return download.path();
}

export const pickFile = (page, file) => page.locator('input[type=file]').setInputFiles(file);

export const textFile = (name, text) => ({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

/** Makes the visitor one who has played two matches, the second of them today's daily. */
export async function withProgress(page) {
  const text = readFileSync('tests/fixtures/v2/progress.json', 'utf8');
  await page.addInitScript(
    ([text, now]) => {
      localStorage['lose-your-marble.progress'] ??= text;
      Date.now = () => now;
    },
    [text, JSON.parse(text).data.dailies[0].at],
  );
}
