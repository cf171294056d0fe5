import { readFileSync } from 'node:fs';
import { BoardGeometry } from '../../src/page/scene/geometry';
import { hurried, snapshot } from './support/game';
import { keyboardHand, plugInGamepad, pressPad } from './support/hands';
import { button, expect, expectAccessible, heading, openFromTitle, PHONE, test } from './support/test';

const PUZZLES = JSON.parse(readFileSync('src/core/puzzles/grades.json', 'utf8')).flatMap(
  ({ puzzles }) => puzzles,
);
const [five, chain] = PUZZLES;

const status = (page) => page.locator('main').getByRole('status');
const stars = (scope, count) => scope.getByRole('img', { name: `${count} of 3 stars` });

async function openPuzzles(page) {
  await openFromTitle(page, 'Learn');
  await expect(button(page, /^1 five/)).toBeVisible();
}

/** Presses whatever the last stage of the hint says, until the board is solved. */
async function followHint(page) {
  const keys = { 'Move left': 'L', 'Move right': 'R', 'column up': 'U', 'column down': 'D', Rotate: 'T' };
  await expect(status(page)).toContainText('green arrow');
  for (;;) {
    const text = await status(page).textContent();
    if (!text.includes('green arrow')) break;
    const { boards } = await snapshot(page);
    await keyboardHand(page)(Object.entries(keys).find(([words]) => text.includes(words))[1]);
    await page.waitForFunction((before) => window.marbles.snapshot().boards[0] !== before, boards[0]);
  }
  await hurried(page, () => expect(status(page)).toContainText('You made'));
}

test('a newcomer watches the first lesson, solves its three boards, and finds it done in Learn', async ({
  page,
}) => {
  await openFromTitle(page, 'Learn to play');
  await expect(button(page, 'Watch')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(button(page, 'Your turn')).toBeFocused();
  for (let board = 0; board < 3; board++) {
    await page.keyboard.press('Enter');
    await expect(button(page, 'Restart')).toBeVisible();
    // Only the first board shows the way unasked.
    for (const key of board === 0 ? '' : 'hhh') await page.keyboard.press(key);
    await followHint(page);
    await expect(button(page, board < 2 ? 'Next board' : 'Next lesson')).toBeFocused();
  }
  await page.keyboard.press('Escape');
  await expect(button(page, '1. Match three done')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Play')).toBeVisible();
  await expect(button(page, 'Learn to play')).toHaveCount(0);
});

test('the free board is as it was left after a stray Escape', async ({ page }) => {
  await openPuzzles(page);
  await button(page, 'Open a board').click();
  await expect(button(page, 'New board')).toBeVisible();
  await keyboardHand(page)('LU');
  const { boards } = await snapshot(page);
  await page.keyboard.press('Escape');
  await button(page, 'Open a board').click();
  await expect(heading(page, 'Free board')).toBeVisible();
  expect((await snapshot(page)).boards[0]).toBe(boards[0]);
});

test('by keyboard: undo, solve in par, step through the solution, and keep the stars', async ({ page }) => {
  const press = keyboardHand(page);
  await openPuzzles(page);
  await expectAccessible(page);
  await button(page, /^1 five/).press('Enter');
  await expect(heading(page, 'Make a five')).toBeVisible();
  await expectAccessible(page);
  await page.waitForFunction((board) => window.marbles.snapshot()?.boards[0] === board, five.board);
  await press('T');
  await page.keyboard.press('Backspace');
  await press(five.solutions[0]);
  await expect(heading(page, 'Perfect!')).toBeVisible();
  await expect(button(page, 'Next puzzle')).toBeFocused();
  await expectAccessible(page);

  await press('D');
  await page.keyboard.press('Enter');
  await expect(heading(page, '1 shortest solution')).toBeVisible();
  await button(page, 'Last step').press('Enter');
  await expect(page.getByRole('img', { name: /^Pitch line: (\w+)(, \1){4}\./ })).toBeVisible();
  await expectAccessible(page);

  await openPuzzles(page);
  await expect(stars(button(page, /^1 five/), 3)).toBeVisible();
});

test('by gamepad: a short chain misses, the menu restarts, and a longer way earns two stars', async ({
  page,
}) => {
  await plugInGamepad(page);
  await openPuzzles(page);
  await button(page, /^1 five/).focus();
  await pressPad(page, 'R', 'A');
  await expect(heading(page, 'Make a chain of 2')).toBeVisible();
  await pressPad(page, ...'LDD');
  await expect(status(page)).toContainText('nothing followed it');
  await expect(button(page, 'Try again')).toBeFocused();
  await pressPad(page, 'A', 'T', 'Start', 'D', 'D', 'A', ...'UD', ...chain.solutions[0]);
  await expect(stars(page.locator('.exercise-choices'), 2)).toBeVisible();
  await pressPad(page, 'A');
  await expect(heading(page, 'Puzzle 3')).toBeVisible();
  await pressPad(page, 'B');
  await expect(button(page, /^3 five/)).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a double click on a puzzle spends no key on the board that opens under it', async ({ page }) => {
    await openPuzzles(page);
    await button(page, /^2 chain/).dblclick();
    await page.waitForFunction(() => window.marbles.snapshot());
    await keyboardHand(page)(chain.solutions[0]);
    await expect(heading(page, 'Perfect!')).toBeVisible();
  });

  test('a swipe and a drag make a chain, and buttons play the daily puzzle', async ({ page }) => {
    await page.clock.setFixedTime('2027-03-01T23:30:00-05:00');
    await page.goto('/');
    await expect(page.getByText('Daily, 2 Mar')).toBeVisible();
    await page.clock.setFixedTime('2027-03-03T00:00:01Z');
    await expect(page.getByText('Daily, 3 Mar')).toBeVisible();
    await button(page, 'Learn').tap();
    await button(page, /^2 chain/).tap();
    await expect(page.getByText('Par earns three stars')).toBeVisible();
    // A new board ignores the pointer for a moment, and this waits until it no longer does.
    await page.locator('.slot').hover({ trial: true });
    const board = new BoardGeometry(await page.locator('.slot').boundingBox(), 0);
    const client = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => client.send('Input.dispatchTouchEvent', { type, touchPoints });
    const { cell } = board;
    const drag = async (column, across, ...downs) => {
      const from = { x: board.x(column), y: board.y(0) };
      await touch('touchStart', from);
      for (const down of downs)
        await touch('touchMove', { x: from.x + across * cell, y: from.y + down * cell });
      await touch('touchEnd');
    };
    const pitchLine = () => page.getByRole('img', { name: /^Pitch line/ }).getAttribute('aria-label');
    const opening = await pitchLine();
    await drag(0, 0, 4, 0);
    await expect.poll(pitchLine).toBe(opening.replace('column 3', 'column 1'));
    await button(page, 'Undo').tap();
    await expect(page.locator('.key-count strong')).toHaveText('0');
    // The swipe starts away from the cursor, and must not cost a walk.
    await drag(0, 1, 0);
    await drag(2, 0, 1);
    await expect(heading(page, 'Perfect!')).toBeVisible();

    await button(page, 'Back').tap();
    await expect(heading(page, 'Learn')).toBeVisible();
    // A second tap on Back so soon would be half of a double tap, which the page ignores.
    await page.keyboard.press('Escape');
    await button(page, 'Daily puzzle').tap();
    await button(page, 'left').tap();
    await expect(page.getByRole('img', { name: /Cursor on column 2/ })).toBeVisible();
    await button(page, 'Undo').tap();
    await expect(page.getByRole('img', { name: /Cursor on column 3/ })).toBeVisible();
  });
});
