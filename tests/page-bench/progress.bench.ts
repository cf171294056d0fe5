import { solveShortest } from '../../src/core/ai/shortest';
import { median } from '../../src/core/common/median';
import { PROGRESS } from '../../src/core/formats/formats';
import { parseBoard } from '../../src/core/rules/notation';
import { snapshot, untilTick } from '../browser/support/game';
import { keyboardHand } from '../browser/support/hands';
import { button, expect, test } from '../browser/support/test';

const KEY = 'lose-your-marble.progress';
const ROUND = {
  at: 0,
  ruleset: 'classic',
  clears: 20,
  ticks: 3000,
  lookTicks: 600,
  keys: 80,
  cleared: 70,
  sent: 25,
  chains: 2,
  result: null,
};
const WARM_UP_CLEARS = 5;
const PAUSES = 9;

/** The median time of a pause that logs the round, for a player who has already logged so many. */
async function pauseMs(browser, count) {
  const page = await (await browser.newContext()).newPage();
  const rounds = Array.from({ length: count }, (_, index) => ({ ...ROUND, id: String(index) }));
  const stored = JSON.stringify(PROGRESS.write({ ...PROGRESS.read({ version: 1, data: {} }), rounds }));
  await page.goto('/relay.json');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
  await page.goto('/?seed=pauses&p2=idle&rows=5');
  await page.waitForFunction((key) => localStorage[key].length < 2000, KEY);
  await untilTick(page, 1);
  const times = [];
  while (times.length < WARM_UP_CLEARS + PAUSES) {
    const { boards, tick } = await snapshot(page);
    await keyboardHand(page)(solveShortest('exact', parseBoard(boards[0]), 3, 15).keys);
    await untilTick(page, tick + 150);
    const [ms, logged] = await button(page, 'Pause').evaluate((pause, key) => {
      const [before, start] = [localStorage[key], performance.now()];
      pause.click();
      return [performance.now() - start, localStorage[key] !== before];
    }, KEY);
    expect(logged || times.length < WARM_UP_CLEARS).toBe(true);
    times.push(ms);
    await button(page, 'Resume').click();
  }
  await page.context().close();
  return median(times.slice(WARM_UP_CLEARS));
}

test('a pause that logs the round, with a short log and a long one', async ({ browser }) => {
  const [short, long] = [await pauseMs(browser, 10), await pauseMs(browser, 20_000)];
  console.table({ 'after 10 rounds, ms': short, 'after 20,000 rounds, ms': long, ratio: long / short });
});
