import { hurry, marbles, pickFile } from './support/game';
import { keyboardHand } from './support/hands';
import { button, expect, heading, openFromTitle, PHONE, test } from './support/test';

const FIXTURE = 'tests/fixtures/v1/human-match.json';

async function openReplay(page) {
  await openFromTitle(page, 'Replays');
  await pickFile(page, FIXTURE);
  await button(page, 'Pause').click();
}

test('a lost match leads to its cause in one press', async ({ page }) => {
  await page.goto('/?seed=why&p2=exact@50&rows=9&wins=1&speed=16');
  await button(page, 'Why did I lose?').click();
  await expect(page.locator('.verdict')).toHaveText(
    /^You lost by making no match: there was none in \d+ s\.$/,
  );
  await expect(button(page, /^Turning point/)).toBeVisible();
});

test('"Try it" hands over the board, judges each answer and shows the better keys', async ({ page }) => {
  const [{ verdict, seats }] = marbles('review', FIXTURE).rounds;
  const { board, played, better } = seats[0].lessons[0];
  await openReplay(page);
  await expect(page.locator('.verdict')).toHaveText(verdict);
  await button(page, 'Try it').first().click();
  await expect(heading(page, 'Find a better move')).toBeVisible();
  await page.waitForFunction(
    (board) => window.marbles.snapshot().boards[0] === board && window.marbles.snapshot().tick > 0,
    board,
  );
  await keyboardHand(page)(played);
  await expect(heading(page, 'No better than in the round')).toBeVisible();
  await expect(button(page, 'Try again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Find a better move')).toBeVisible();
  await keyboardHand(page)(better);
  await expect(heading(page, 'Well found!')).toBeVisible();

  await button(page, 'Show me').click();
  await hurry(page);
  await expect(page.locator('.tools .key-cap')).toHaveCount(better.length);
  await page.keyboard.press('Escape');
  await expect(page.locator('.verdict')).toHaveText(verdict);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, viewport: { width: 390, height: 600 } });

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
    await button(page, 'Back to the coach').tap();
    await expect.poll(place).toBe(300);
  });
});
