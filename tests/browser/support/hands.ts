// Three ways to press the game's five keys, each through the browser's real input path where it has one.
import { BoardGeometry } from '../../../src/page/scene/geometry';

const KEY_NAMES = { L: 'ArrowLeft', R: 'ArrowRight', U: 'ArrowUp', D: 'ArrowDown', T: 'Space' };

export const keyboardHand = (page) => async (keys) => {
  for (const key of keys) await page.keyboard.press(KEY_NAMES[key]);
};

/** It rotates by a swipe and by the button in turn, unless `onlySwipes` is set. */
export async function touchHand(page, { onlySwipes = false } = {}) {
  const client = await page.context().newCDPSession(page);
  const touch = (type, point) =>
    client.send('Input.dispatchTouchEvent', { type, touchPoints: point ? [point] : [] });
  const drag = async (from, to) => {
    await touch('touchStart', from);
    await touch('touchMove', to);
    await touch('touchEnd');
  };
  let rotations = 0;
  return async (keys, cursor) => {
    const board = new BoardGeometry(await page.locator('.slot.playable').boundingBox(), 0);
    const at = (column, row) => ({ x: board.x(column), y: board.y(row) });
    let column = cursor;
    for (const key of keys) {
      if (key === 'L' || key === 'R') column += key === 'R' ? 1 : -1;
      else if (key !== 'T') await drag(at(column, 0), at(column, key === 'D' ? 1 : -1));
      else if (onlySwipes || rotations++ % 2 === 0) await drag(at(column, 0), at(column + 1.2, 0));
      else await page.getByRole('button', { name: 'Rotate' }).tap();
    }
  };
}

const PAD = { A: 0, B: 1, Start: 9, U: 12, D: 13, L: 14, R: 15, T: 0 };

/** A gamepad in the second slot, after an empty one. */
export const plugInGamepad = (page) =>
  page.addInitScript(() => {
    window.pad = {
      index: 1,
      connected: true,
      axes: [0, 0],
      buttons: Array.from({ length: 17 }, () => ({ pressed: false })),
    };
    navigator.getGamepads = () => [null, window.pad, null, null];
  });

export const pressPad = (page, ...names) =>
  page.evaluate(
    async (buttons) => {
      for (const button of buttons) {
        for (const pressed of [true, false]) {
          window.pad.buttons[button].pressed = pressed;
          await new Promise(requestAnimationFrame);
          await new Promise(requestAnimationFrame);
        }
      }
    },
    names.map((name) => PAD[name]),
  );

export const padHand = (page) => (keys) => pressPad(page, ...keys);
