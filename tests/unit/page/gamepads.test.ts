import { beforeEach, expect, test, vi } from 'vitest';
import { listenToControls } from '../../../src/page/platform/input/controls';
import { gamepadInUse, pollGamepads } from '../../../src/page/platform/input/gamepad';

let [focused, heard] = [true, []];
vi.stubGlobal('document', { hasFocus: () => focused });
listenToControls({ control: ({ type, code, pad }) => type === 'down' && heard.push(`${pad} ${code}`) });
beforeEach(() => {
  pollGamepads([], 0);
  [focused, heard] = [true, []];
});

const device =
  (mapping) =>
  (index, axes = [0, 0], pressed = false) => ({ index, mapping, axes, buttons: [{ pressed }] });
const [standard, unknown] = [device('standard'), device('')];

/** Each frame is 100 ms, and lists the devices. */
function presses(...frames) {
  for (const pads of frames) pollGamepads(pads, 100);
  return heard;
}

test('pedals that rest at an axis’s end, with a switch on, press nothing and take no place', () => {
  const pedals = unknown(0, [-1, 1, -1], true);
  expect(presses([pedals, standard(1)], [pedals, standard(1, [0, 0], true)])).toEqual(['0 Pad0']);
});

test('a pedal that is let go presses nothing', () => {
  expect(presses(...[-1, -0.3, 0.1, -0.5, -1, -1].map((value) => [unknown(0, [value, 0])]))).toEqual([]);
});

test('a d-pad that was held when it was first seen works once it has rested', () => {
  expect(presses(...[-1, 0, 0, 0, -1].map((value) => [unknown(0, [value, 0])]))).toEqual(['0 Pad14']);
});

test('a d-pad on other axes gives controls that can be bound', () => {
  const at = (...pad) => [unknown(0, [0, 0, -1, 0, 0, -1, ...pad])];
  expect(presses(at(0, 0), at(-1, 0), at(0, 1))).toEqual(['0 PadAxis6-', '0 PadAxis7+']);
});

test('a hat is a d-pad', () => {
  const frames = [9 / 7, -1, -3 / 7, 9 / 7, 1 / 7, 5 / 7].map((value) => [unknown(0, [0, 0, value])]);
  expect(presses(...frames)).toEqual(['0 Pad12', '0 Pad15', '0 Pad13', '0 Pad14']);
});

test('a pad keeps its place when another is unplugged, which has its own back', () => {
  const pressing = (index) => standard(index, [0, 0], true);
  expect(presses([standard(0), standard(1)], [pressing(1)], [standard(1), pressing(2)])).toEqual([
    '1 Pad0',
    '0 Pad0',
  ]);
});

test('a press made in another window is not heard, not even on coming back', () => {
  focused = false;
  presses([standard(0)], [standard(0, [0, 0], true)]);
  focused = true;
  expect(presses([standard(0, [0, 0], true)], [standard(0, [1, 0])])).toEqual(['0 Pad15']);
});

test('a gamepad counts as in use, which keeps the screen on, for two minutes after a press', () => {
  presses([standard(0)], [standard(0, [0, 0], true)]);
  const inUseAfter = (ms) => {
    for (const elapsedMs of [ms, 0]) pollGamepads([standard(0)], elapsedMs);
    return gamepadInUse.value;
  };
  expect([inUseAfter(110_000), inUseAfter(11_000)]).toEqual([true, false]);
});
