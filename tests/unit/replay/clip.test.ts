import { expect, test } from 'vitest';
import { clipAround } from '../../../src/core/replay/moment';
import { createStream, drawBelow } from '../../../src/core/rules/random';
import { GifWriter } from '../../../src/page/clip/gif-writer';

test.each([
  ['the middle of a round', { ticks: 3000, over: true }, 1000, [580, 1180]],
  ['its start', { ticks: 3000, over: true }, 0, [0, 600]],
  ['its knock-out', { ticks: 3000, over: true }, 3000, [2580, 3180]],
  ['the end of a round that was quit', { ticks: 3000, over: false }, 3000, [2400, 3000]],
  ['a short round', { ticks: 100, over: false }, 50, [0, 100]],
  ['a round with no play', { ticks: 0, over: false }, 0, [0, 1]],
])('a clip of %s', (_name, round, tick, [fromTick, toTick]) => {
  expect(clipAround({ rounds: [round] }, { roundIndex: 0, tick })).toEqual({
    roundIndex: 0,
    fromTick,
    toTick,
  });
});

test('a clip of pure noise leaves frames out to keep its budget, and lasts just as long', () => {
  const [size, frameCount, budgetBytes] = [40, 100, 30_000];
  const stream = createStream('noise');
  const noise = () => Uint8ClampedArray.from({ length: 4 * size * size }, () => drawBelow(stream, 256));
  const writer = new GifWriter({
    width: size,
    height: size,
    frameCount,
    frameMs: 50,
    budgetBytes,
    sample: noise(),
  });
  for (let frame = 0; frame < frameCount; frame++) writer.add(noise());
  const bytes = Buffer.from(writer.finish());
  // Each frame starts with a graphic control block, which holds its delay in hundredths of a second.
  const delays = Array.from(bytes.toString('hex').matchAll(/21f904..(....)..002c/g), ([, delay]) =>
    Buffer.from(delay, 'hex').readUInt16LE(),
  );
  expect(bytes.length).toBeLessThan(budgetBytes + 2 * 1.5 * size * size);
  expect(delays.length).toBeLessThan(frameCount / 2);
  expect(delays.reduce((sum, delay) => sum + delay)).toBe(500);
});
