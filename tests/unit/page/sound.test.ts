import './browser-stand-ins';
import { describe, expect, test } from 'vitest';
import { PLACES, placeOfSeed } from '../../../src/core/campaign/campaign';
import { Sequencer, stepSeconds, tonesAt } from '../../../src/page/platform/audio/sequencer';
import { tonesFor } from '../../../src/page/platform/audio/sounds';
import { THEMES } from '../../../src/page/platform/audio/themes';
import { vibrationFor } from '../../../src/page/platform/vibration';

test('each link of a chain sounds higher', () => {
  const pitches = [1, 2, 3, 4, 5, 6].map((link) => tonesFor({ type: 'run', link, run: { size: 3 } })[0].hz);
  expect(pitches).toEqual([...new Set(pitches)].sort((a, b) => a - b));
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

describe.each(PLACES)('the theme of the %s', (place) => {
  const theme = THEMES[place];
  const tonesIn = (steps, danger) => Array.from({ length: steps }, (_, step) => tonesAt(theme, step, danger));

  test('has a full bar of tune for each chord, which starts on a note of that chord', () => {
    for (const [chords, tune] of theme.phrases) {
      const bars = tune.split(' ');
      expect(bars.map(({ length }) => length)).toEqual([...chords].map(() => theme.bass.length));
      expect(bars.filter((bar, index) => ![0, 2, 4].includes((bar[0] - chords[index] + 7) % 7))).toEqual([]);
    }
  });

  test.each([0, 1])('runs for a minute or more before it repeats, at danger %d', (danger) => {
    const steps = tonesIn(1200, danger).map((tones) => JSON.stringify(tones));
    const period = steps.findIndex(
      (_, shift) => shift > 0 && steps.slice(shift).every((tones, step) => tones === steps[step]),
    );
    expect(period).toBeLessThan(600);
    expect(period * stepSeconds(theme, danger)).toBeGreaterThanOrEqual(60);
  });

  test('is quicker and fuller in danger', () => {
    expect(stepSeconds(theme, 1)).toBeLessThan(stepSeconds(theme, 0));
    expect(tonesIn(64, 1).flat().length).toBeGreaterThan(tonesIn(64, 0).flat().length + 64);
  });

  test('keeps its beat at any frame rate', () => {
    const startsAt = (frameMs) => {
      const starts = [];
      let now = 0;
      const sequencer = new Sequencer(theme, ({ after }) => starts.push(now + after));
      for (; starts.length < 100; now += frameMs / 1000) sequencer.advance(frameMs, 0);
      return starts.slice(0, 100);
    };
    expect(startsAt(90)).toEqual(startsAt(7).map((start) => expect.closeTo(start, 6)));
  });
});

test('no two places share a phrase, and seeds lead to all five', () => {
  const tunes = PLACES.flatMap((place) => THEMES[place].phrases.map(([, tune]) => tune));
  expect(new Set(tunes).size).toBe(tunes.length);
  expect(new Set(Array.from({ length: 50 }, (_, seed) => placeOfSeed(`seed ${seed}`)))).toEqual(
    new Set(PLACES),
  );
});

test('a clear is one pulse and an attack two, and a watched match is not felt', () => {
  const run = (seat, size, sent) => ({ type: 'run', seat, sent, run: { size } });
  const [[three], [five]] = [3, 5].map((size) => vibrationFor([run(0, size, 1)], [0]));
  expect(five).toBeGreaterThan(three);
  expect(vibrationFor([run(1, 3, 1)], [0])).toHaveLength(3);
  expect(vibrationFor([run(1, 3, 0), { type: 'key', seat: 0 }], [0])).toBeNull();
  expect(vibrationFor([run(1, 5, 9)], [])).toBeNull();
});
