import { keyboardHand, plugInGamepad, pressPad } from './support/hands';
import {
  button,
  choose,
  expect,
  expectAccessible,
  heading,
  openFromTitle,
  PHONE,
  test,
} from './support/test';

const BOARD = 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3';

const status = (page) => page.locator('main').getByRole('status').first();
const solver = (page, name) => page.getByRole('region', { name });

async function openExhibit(page, name) {
  await openFromTitle(page, 'Lab');
  await button(page, 'Four classic searches').click();
  await button(page, name).click();
}

test('the bench opens from a link, steps through a search and its plan, and shares an edit', async ({
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/#lab=${encodeURIComponent(BOARD)}&depth=9`);
  for (const name of ['paper', 'exact', 'bfs']) await expect(solver(page, name)).toContainText('2 keys');
  await expectAccessible(page);

  await button(page, 'Step through paper').click();
  await expect(page.getByRole('table', { name: /^Open: 1\b/ })).toContainText('start');
  await button(page, 'Step forward').click();
  await expect(status(page)).toContainText('g 0 + h 15 = f 15');
  await expect(page.locator('.formula')).toContainText('h = 25 − 5x = 15 x = 2');
  await expect(page.getByRole('table', { name: /^Closed: 1\b/ })).toContainText('start');
  await button(page, 'Run').click();
  await expect(status(page)).toContainText('A match, in 2 keys');
  await expectAccessible(page);
  await button(page, 'Plan').click();
  await expect(page.getByRole('img', { name: /^Pitch line: blue, red, red, black/ })).toBeVisible();
  await button(page, 'Last step').click();
  await expect(page.getByRole('img', { name: /red, red, red/ })).toBeVisible();

  await page.keyboard.press('Escape');
  await button(page, 'row 8, column 1: blue').click();
  await expect(page.getByRole('alert')).toContainText('already matches');
  await button(page, 'Share').click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(new URL(link).hash).toBe(`#lab=${encodeURIComponent(BOARD.replace('(B)', '(R)'))}&depth=9&goal=3`);
  await expect(page).toHaveURL(link);
  await page.getByLabel('Board notation').fill('<b>R</b>');
  await expect(page.getByRole('alert')).toContainText('5 columns');
  await expect(button(page, 'Share')).toBeDisabled();
  await expect(page).toHaveURL('/');
  await page.reload();
  await choose(page, 'Lab');
  await button(page, 'Open the bench').click();
  await expect(page).toHaveURL(link);
  await button(page, 'Back').click();
  await expect(page).toHaveURL('/');
});

test('a search can be cancelled and tried again, and a cap that allows no plan says so', async ({ page }) => {
  let release = () => undefined;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  // Holding the worker back makes a search last for as long as the test needs.
  await page.route('**/worker-*.js', (route) => released.then(() => route.continue()));
  await page.goto(`/#lab=${encodeURIComponent(BOARD)}&depth=2&goal=5`);
  await button(solver(page, 'exact'), 'Cancel').click();
  await expect(solver(page, 'exact')).toContainText('Cancelled');
  release();
  await button(page, 'Try again').click();
  await expect(solver(page, 'exact')).toContainText('No plan within 2 keys');
  await button(page, 'Step through exact').click();
  await expect(status(page)).toContainText('rules out any plan');

  await page.goto(`/#lab=${encodeURIComponent(BOARD)}&goal=9`);
  await expect(heading(page, 'This link cannot be opened')).toBeVisible();
});

test('the maze by keyboard: a hint, the way out, the solver and a pasted grid', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Lab').press('Enter');
  await expect(button(page, 'Write a formula')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Maze')).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await expect(button(page, 'Hint')).toBeFocused();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('h');
  await expect(status(page)).toContainText('Go down');
  await keyboardHand(page)('DLLUUU');
  await expect(status(page)).toContainText('Out in 6 steps');
  await expectAccessible(page);

  await button(page, 'Solve').press('Enter');
  await button(page, 'Last step').press('Enter');
  await expect(status(page)).toContainText('distance 14');
  await expectAccessible(page);

  await button(page, 'Edit').press('Enter');
  for (const [text, message] of [
    ['s . f\n. .', 'ragged'],
    ['s,#\r\n\r\n#,f', 'unsolvable'],
    ['s\t.\n#\tf', 'can be solved'],
  ]) {
    await page.getByRole('textbox').fill(text);
    await expect(status(page)).toContainText(message);
  }
  await expectAccessible(page);

  const [box, pasted] = [page.getByRole('textbox'), '# S . #\n# # . F'];
  await box.fill(pasted);
  await page.keyboard.press('Escape');
  for (const width of ['2', '4']) await page.getByLabel('Width').fill(width);
  await expect(box).toHaveValue(pasted);
  await button(page, 'Example').click();
  await button(page, 'Undo').click();
  await openExhibit(page, 'Maze');
  await button(page, 'Edit').click();
  await expect(box).toHaveValue(pasted);
});

test('the word search by gamepad: the word, then both searches', async ({ page }) => {
  await plugInGamepad(page);
  await openExhibit(page, 'Word search');
  await pressPad(page, ...'RADRADRA');
  await expect(status(page)).toContainText('You found SIP');
  await expectAccessible(page);
  // Up and out of the grid, back past Edit to Solve.
  await pressPad(page, ...'UUUUA');
  await expect(button(page, /^Depth-first/)).toContainText('10 comparisons');
  await expect(button(page, /^Breadth-first/)).toContainText('14 comparisons');
  await pressPad(page, ...'DDDDDDA');
  await expect(status(page)).toContainText('A S A N I T N C O P');
  await pressPad(page, 'B');
  await expect(button(page, 'Word search')).toBeFocused();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the knight: a blocker halves the routes', async ({ page }) => {
    await openExhibit(page, 'Knight');
    await button(page, 'b3').tap();
    await expect(status(page)).toContainText('The knight is on b3');
    await button(page, 'Edit').tap();
    await button(page, 'b3').tap();
    await button(page, 'Solve').tap();
    await button(page, /54 shortest routes of 6 moves/).tap();
    await button(page, 'Step forward').tap();
    await expect(status(page)).toContainText(/^a1 → c2( → \w\d){4} → h8$/);
    await expectAccessible(page);
  });

  test('the magic square: by hand, by hint, and by both methods', async ({ page }) => {
    await openExhibit(page, 'Magic square');
    await button(page, 'Solve').tap();
    await expect(button(page, /^The paper’s/)).toContainText('187,768 placements. 8 solutions');
    await button(page, 'Last step').tap();
    await expect(status(page)).toContainText('The square is magic');

    await button(page, 'Edit').tap();
    await page.getByRole('textbox').fill('2 7 6 / 9 5 1 / 4 . .');
    await button(page, 'Play').tap();
    await button(page, '8').tap();
    await button(page, 'row 3, column 3').tap();
    await button(page, 'Hint').tap();
    await expect(status(page)).toContainText('Put 3 in row 3, column 2');
    await expectAccessible(page);
    await button(page, '8').tap();
    await button(page, 'row 3, column 2').tap();
    await expect(button(page, /^row 3, column 2/)).toHaveText('8');
    await button(page, 'Undo').tap();
    await button(page, 'Hint').tap();
    await expect(button(page, '3')).toHaveAttribute('aria-pressed', 'true');
    await button(page, 'row 3, column 2').tap();
    await expect(status(page)).toContainText('Magic!');
  });
});
