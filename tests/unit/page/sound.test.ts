import './browser-stand-ins';
import { expect, test } from 'vitest';
import { stepSeconds, tonesAt } from '../../../src/page/platform/audio/music';
import { tonesFor } from '../../../src/page/platform/audio/sounds';

test('each link of a chain sounds higher, and the music tightens with danger', () => {
  const pitches = [1, 2, 3, 4, 5, 6].map((link) => tonesFor({ type: 'run', link, run: { size: 3 } })[0].hz);
  expect(pitches).toEqual([...new Set(pitches)].sort((a, b) => a - b));
  const notesInABar = (danger) => [0, 1, 2, 3, 4, 5, 6, 7].flatMap((step) => tonesAt(step, danger)).length;
  expect(notesInABar(1)).toBeGreaterThan(2 * notesInABar(0));
  expect(stepSeconds(1)).toBeLessThan(stepSeconds(0));
});

test('a chain grows louder link by link, and a jackpot outlasts a plain five', () => {
  const tones = (size, link, sent) => tonesFor({ type: 'run', link, sent, run: { size } });
  const loudness = [1, 2, 3, 4, 5, 6].map((link) =>
    tones(3, link, 1).reduce((sum, { gain }) => sum + gain, 0),
  );
  expect(loudness).toEqual([...new Set(loudness)].sort((a, b) => a - b));
  const length = (sent) => Math.max(...tones(5, 1, sent).map(({ after = 0, seconds }) => after + seconds));
  expect(length(36)).toBeGreaterThan(1.5 * length(3));
});
