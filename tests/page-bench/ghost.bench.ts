// Prints figures; it sets no pass mark on time, which depends on the machine.
import { readFileSync } from 'node:fs';
import { formatAddress } from '../../src/core/address/address';
import { readReplay } from '../../src/core/replay/read';
import { formatFragment } from '../../src/core/replay/url';
import { snapshot } from '../browser/support/game';
import { button, expect, test } from '../browser/support/test';
import { trace } from './frames';

const PAIRS = 4;
const TRACED_TICKS = 1200;

test('a frame’s processor time with a ghost, against that without', async ({ page, browser }) => {
  // The player presses nothing, so both matches are the same, and the ghost's work stands out as much as it can.
  const { record } = readReplay(readFileSync('tests/fixtures/v1/human-match.json'));
  const times = { with: [], without: [] };
  for (let pair = 0; pair < PAIRS; pair++) {
    for (const kind of ['without', 'with']) {
      await page.goto(
        `/${kind === 'with' ? `?race=1${formatFragment(record)}` : formatAddress(record.settings)}`,
      );
      if (kind === 'with') await button(page, /^Race/).click();
      const { frames } = await trace(page, browser, () => page.waitForTimeout((TRACED_TICKS / 60) * 1000));
      const { over, ghost } = await snapshot(page);
      expect([over, ghost !== null]).toEqual([false, kind === 'with']);
      times[kind].push(...frames.map(({ tdur }) => tdur / 1000));
    }
  }
  const measures = {
    mean: (list) => list.reduce((sum, time) => sum + time) / list.length,
    median: (list) => list.toSorted((a, b) => a - b)[list.length >> 1],
  };
  for (const [name, measure] of Object.entries(measures)) {
    const [raced, alone] = [measure(times.with), measure(times.without)];
    console.log(
      `${name}: ${raced.toFixed(2)} ms with, ${alone.toFixed(2)} ms without, ${(raced / alone).toFixed(2)} times`,
    );
  }
  console.log(`${times.with.length} and ${times.without.length} frames`);
});
