import { build } from 'vite';
import { PLACES } from '../../src/core/campaign/campaign';
import { expect, test } from './support/test';

test('at full volume no theme clips or falls silent, and all are about as loud as each other', async ({
  page,
}) => {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib: { entry: 'tests/browser/support/render-music.ts', formats: ['es'] } },
  });
  await page.addScriptTag({ content: output[0].code });
  const means = [];
  for (const place of PLACES)
    for (const danger of [0, 1]) {
      const { peak, decibels } = await page.evaluate(
        (asked) => window.renderMusic(...asked),
        [place, danger],
      );
      const mean = decibels.reduce((sum, level) => sum + level) / decibels.length;
      console.log(`${place}, danger ${danger}: peak ${peak.toFixed(2)}, mean ${mean.toFixed(1)} dB`);
      expect(peak).toBeLessThan(0.95);
      expect(Math.min(...decibels)).toBeGreaterThan(mean - 6);
      means.push(mean);
    }
  expect(Math.max(...means) - Math.min(...means)).toBeLessThan(4);
});
