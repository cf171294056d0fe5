import { test } from './support/friends';
import { hurried, marbles, playRound, untilOver } from './support/game';
import { button, expect, heading, openFromTitle } from './support/test';

const FORMULA = 'd + 2*max(0, 3-n)';

test('a formula is typed, scored, tried on its worst board and played, and its replay opens elsewhere', async ({
  page,
  context,
  visit,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await openFromTitle(page, 'Lab');
  await button(page, 'Write a formula').click();
  const field = page.getByLabel('Heuristic formula');
  await expect(field).toHaveValue('25 − 5x');
  await field.fill('3-y');
  await expect(page.getByRole('alert')).toContainText('"y" at character 3');
  await expect(button(page, 'Play it')).toBeDisabled();
  await field.fill('1/0');
  await expect(page.getByRole('alert')).toContainText(/not a finite number.* on the board "/);
  await field.clear();
  await field.pressSequentially(FORMULA);

  const sweep = [
    '--vary',
    'heuristic',
    '--values',
    FORMULA,
    '--p1',
    'paper',
    '--boards',
    'assets/positions.jsonl',
  ];
  const [{ keys, shortest, medianNodes, nodes }] = marbles('sweep', ...sweep).rows;
  const figures = `${FORMULA}${keys.toFixed(2)}${(100 * shortest).toFixed(1)}%${medianNodes}${Math.round(nodes)}`;
  await expect(page.getByRole('table', { name: 'Scores' })).toContainText(figures);
  const [, taken, fewest] = /(\d+) keys, where (\d+)/.exec(
    await page.getByText('On its worst board').innerText(),
  );

  await button(page, 'Open its worst board').click();
  await expect(field).toHaveValue(FORMULA);
  await expect(page.getByRole('region', { name: 'paper' })).toContainText(`${taken} keys`);
  await expect(page.getByRole('region', { name: 'exact' })).toContainText(`${fewest} keys`);
  await button(page, 'Back').click();
  await expect(page).toHaveURL(/#heuristic=d/);
  await page.reload();
  await expect(page.getByRole('table', { name: 'Formulas you have tried' })).toContainText(figures);

  await button(page, 'Play it').click();
  await expect(page.locator('.seat-1 .seat-card')).toContainText(`h = ${FORMULA}`);
  await playRound(page, undefined, 1);
  await page.keyboard.press('t');
  await expect(page.locator('.thinking')).toContainText(`h = ${FORMULA}`);
  await hurried(page, () => heading(page, /wins the match/).waitFor({ timeout: 120_000 }));
  const { hash } = await untilOver(page);
  await button(page, 'Share').click();
  await page
    .getByRole('group', { name: 'The link opens' })
    .getByRole('button', { name: /replay/i })
    .click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  const report = marbles('replay', link);
  expect([report.seats[1].player, report.rounds.at(-1).hash]).toEqual([
    expect.stringContaining(`:h=${FORMULA}`),
    hash,
  ]);

  const friend = await visit(link);
  await expect(friend.locator('.seat-1 .seat-card')).toContainText(`h = ${FORMULA}`);
  await expect(button(friend, 'Pause')).toBeVisible();
});

test('a bot whose formula is not finite says so, and plays on', async ({ page }) => {
  await page.goto('/?p1=paper@50:h=1/0&p2=idle&rows=9&wins=1&speed=16');
  await expect(page.getByText(/1\/0 is not a finite number.*plays on/)).toBeVisible();
  expect((await untilOver(page)).winner).toBe(1);
});

test('the guide can be followed to its end', async ({ page }) => {
  const press = async (...names) => {
    for (const name of names) await button(page, name).click();
  };
  await openFromTitle(page, 'Lab');
  await press('Start the guide', 'Press rotate');
  for (const key of ['ArrowLeft', 'ArrowDown']) await page.keyboard.press(key);
  await expect(page.getByText('A match, in 3 keys. No plan is shorter!')).toBeVisible();
  await press('Next', 'Press rotate');
  await expect(page.locator('.readings')).toContainText('g = 1x = 1h = 25 − 5x = 20Really left: 2 keys');
  await press('Next', 'Expand the start');
  await expect(page.locator('.node-label')).toHaveCount(9);
  await press('Next', 'Take the lowest', 'Take the lowest', 'Take the lowest');
  await expect(page.getByText('it plays these 5 keys. But 3 would have done')).toBeVisible();
  await press('Next');
  await expect(page.locator('.candidate.passed')).toContainText('Guess: 1 + 20 = 21Truth: 1 + 2 = 3');
  await press('Next');
  await expect(page.getByText('a shortest plan')).toBeVisible();
  await press('25 − 5x');
  await expect(page.getByText('2 keys too many')).toBeVisible();
  await press('d', 'Write your own');
  await expect(page).toHaveURL(/#heuristic=d$/);
  // A formula that was scored in the lab is offered in Match set-up.
  await page.getByLabel('Heuristic formula').fill('k + c');
  await expect(button(page, 'Remove k + c')).toBeVisible();
  await press('Back');
  await expect(page.getByText('Step 6 of 6')).toBeVisible();
  await openFromTitle(page, 'Match set-up');
  await page.getByText('More').click();
  await press('k + c', 'Level 2: Mib', 'Custom bot');
  await expect(page.getByLabel('Heuristic formula')).toHaveValue('k + c');
});
