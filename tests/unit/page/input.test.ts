import { describe, expect, test } from 'vitest';
import { dailySeed } from '../../../src/core/progress/daily';
import { utcDate } from '../../../src/page/platform/calendar';
import { rebind, withDefaults } from '../../../src/page/platform/input/bindings';
import { Drag } from '../../../src/page/platform/input/drag';
import { SeatControls } from '../../../src/page/platform/input/seat-controls';

const TIMING = { repeatDelayMs: 200, repeatRateMs: 50 };

function rig(humans = [0]) {
  const presses = [];
  const controls = new SeatControls(humans, (seat, key, kind) =>
    presses.push(`${seat}${kind === 'repeat' ? key.toLowerCase() : key}`),
  );
  return {
    controls,
    taken: () => presses.splice(0).join(' '),
    send: (type, code, pad = null) => controls.control({ code, type, pad }, withDefaults({})),
    hold(ms) {
      for (let passed = 0; passed < ms; passed += 10) controls.advance(10, TIMING);
    },
  };
}

describe('held keys', () => {
  test('repeat after the delay, at the rate, and ignore the device’s own repeat', () => {
    const { send, hold, taken } = rig();
    send('down', 'ArrowLeft');
    hold(190);
    send('held', 'ArrowLeft');
    expect(taken()).toBe('0L');
    hold(110);
    expect(taken()).toBe('0l 0l 0l');
  });

  test('the newest wins, and the held one resumes', () => {
    const { send, hold, taken } = rig();
    send('down', 'ArrowLeft');
    send('down', 'ArrowRight');
    hold(200);
    send('up', 'ArrowRight');
    hold(200);
    expect(taken()).toBe('0L 0R 0r 0l');
  });

  test('a stall gives one repeat, not a burst, and rotation never repeats', () => {
    const { send, controls, taken } = rig();
    send('down', 'ArrowUp');
    send('down', 'Space');
    controls.advance(5000, TIMING);
    expect(taken()).toBe('0U 0T 0u');
  });
});

test('with two humans each has its own keys and its own gamepad', () => {
  const { send, taken } = rig([0, 1]);
  for (const [code, pad] of [['KeyW'], ['Space'], ['ArrowDown'], ['Enter'], ['Pad14', 0], ['Pad0', 1]])
    send('down', code, pad);
  expect(taken()).toBe('0U 0T 1D 1T 0L 1T');
});

test('rebinding swaps with a control in use at the same time, and with no other', () => {
  expect(rebind({}, 'left.T', 'Enter')).toEqual({ 'left.T': 'Enter', 'right.T': 'Space' });
  expect(rebind({}, 'solo.L', 'KeyA')).toEqual({ 'solo.L': 'KeyA' });
  // Pause cannot have the left arrow, which the right-hand player still has, so it is left unbound.
  expect(rebind({}, 'solo.L', 'KeyP')).toEqual({ 'solo.L': 'KeyP', 'command.pause': '' });
});

test.each([
  ['a wobble', 0, [[0.2, 0.2]], ''],
  [
    'down and part of the way back',
    0,
    [
      [0, 2.1],
      [0.9, 1],
    ],
    'DDU',
  ],
  ['up', 3, [[0, 2.3]], 'U'],
  [
    'a long swipe along the line',
    0,
    [
      [1, 0.1],
      [4, 2],
    ],
    'T',
  ],
  ['a swipe to the left', 0, [[-2, 0]], ''],
  ['a swipe far from the line', 4, [[2, 4]], ''],
])('a drag: %s', (_name, row, points, keys) => {
  const drag = new Drag({ x: 0, y: row }, { up: 7, down: 7 });
  expect(points.flatMap(([x, y]) => drag.moveTo({ x, y })).join('')).toBe(keys);
});

test('a drag past the end of a column comes back to where it began', () => {
  const drag = new Drag({ x: 0, y: 0 }, { up: 3, down: 2 });
  expect([6, 0, -9, 0].map((y) => drag.moveTo({ x: 0, y }).join(''))).toEqual(['DD', 'UU', 'UUU', 'DDD']);
});

test('the daily seed goes by the UTC date', () => {
  expect(dailySeed(utcDate(Date.parse('2027-01-01T01:00:00+09:00')))).toBe('daily-2026-12-31');
});
