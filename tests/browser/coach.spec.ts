import { parseBoard } from '../../src/core/rules/notation';
import { hurry, marbles, pickFile } from './support/game';
import { keyboardHand, touchHand } from './support/hands';
import { button, expect, heading, openFromTitle, PHONE, test } from './support/test';

const FIXTURE = 'tests/fixtures/v1/human-match.json';

async function openReplay(page, file = FIXTURE) {
  await openFromTitle(page, 'Replays');
  await pickFile(page, file);
  await button(page, 'Pause').click();
}

test('a lost match leads to its cause in one press', async ({ page }) => {
  await page.goto('/?seed=why&p2=exact@50&rows=9&wins=1&speed=16');
  await button(page, 'Why did I lose?').click();
  await expect(page.locator('.verdict')).toHaveText(
    /^You lost by making no match: there was none in \d+\ss\.$/,
  );
  await expect(button(page, /^Turning point/)).toBeVisible();
});

const untilBoard = (page, board) =>
  page.waitForFunction(
    (board) => window.marbles.snapshot().boards[0] === board && window.marbles.snapshot().tick > 0,
    board,
  );

test('"Try it" states its goal, judges each answer by it and shows the better keys', async ({ page }) => {
  const [{ verdict, seats }] = marbles('review', FIXTURE).rounds;
  const { board, played, better } = seats[0].lessons[0];
  await openReplay(page);
  await expect(page.locator('.verdict')).toHaveText(verdict);
  await button(page, 'Try it').first().click();
  await expect(heading(page, /^Send \d+/)).toBeVisible();
  await untilBoard(page, board);
  await hurry(page);
  await keyboardHand(page)(played);
  await expect(page.getByText(/which sends \d+\. The goal is \d+\./)).toBeVisible();
  await expect(button(page, 'Try again')).toBeFocused();
  await page.keyboard.press('Enter');
  await button(page, 'Show me').click();
  await expect(page.locator('.trail-of-keys .key-cap')).toHaveCount(better.length);
  await button(page, 'Your turn').click();
  await keyboardHand(page)(better);
  await expect(heading(page, 'Well found!')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('.verdict')).toHaveText(verdict);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 600 } });

  test('a lesson’s advice passes when it is played by swipes, after a stray tap', async ({ page }) => {
    const file = 'tests/fixtures/v1/coach-try-it.json';
    const { board, better } = marbles('review', file).rounds[0].seats[0].lessons[1];
    await openReplay(page, file);
    await button(page, 'Coach').tap();
    await button(page, 'Try it').nth(1).tap();
    await expect(heading(page, 'Send 9')).toBeVisible();
    await untilBoard(page, board);
    // A new board ignores the pointer for a moment, and this waits until it no longer does.
    await page.locator('.slot').hover({ trial: true });
    await page.locator('.slot').tap({ position: { x: 20, y: 100 } });
    await (await touchHand(page, { onlySwipes: true }))(better, parseBoard(board).cursor);
    await expect(heading(page, 'Well found!')).toBeVisible();
  });

  test('the list keeps its place through a look at the replay and a try', async ({ page }) => {
    await openReplay(page);
    await button(page, 'Coach').tap();
    const list = page.getByRole('dialog').locator('.coach');
    const place = () => list.evaluate((node) => node.scrollTop);
    await expect(button(page, 'Try it')).toHaveCount(3);
    await list.evaluate(
      (node) =>
        new Promise((scrolled) => {
          node.addEventListener('scroll', scrolled);
          node.scrollTop = 300;
        }),
    );
    // Playwright's own tap may scroll the list first, to suit itself.
    await button(page, /^Watch/)
      .last()
      .dispatchEvent('click');
    await button(page, 'Coach').tap();
    await expect.poll(place).toBe(300);
    await button(page, 'Try it').last().dispatchEvent('click');
    await button(page, 'Back').tap();
    await expect.poll(place).toBe(300);
  });
});
