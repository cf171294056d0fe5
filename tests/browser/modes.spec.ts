import { playRound, press, snapshot, untilNextRound, untilOver, untilTick } from './support/game';
import { button, expect, heading, test } from './support/test';

test('the tutorial has the player make a three, a rotation, a chain and a five', async ({ page }) => {
  await page.goto('/');
  await button(page, 'One-minute tutorial').click();
  await untilTick(page, 1);
  await press(page, 'U');
  await expect(page.getByText('Not quite')).toBeVisible();
  for (const [task, keys] of [
    ['Slide the fourth column', 'RD'],
    ['Rotate the line one step', 'T'],
    ['Slide the middle column up', 'U'],
    ['Slide the last column down', 'DLLU'],
  ]) {
    await expect(page.getByText(task)).toBeVisible();
    await press(page, keys);
  }
  await expect(heading(page, 'You are ready')).toBeVisible();
  await button(page, 'Menu').click();
  await expect(button(page, 'One-minute tutorial')).toHaveCount(0);
});

test('a campaign level and its bonus round are passed, and the progress survives a reload', async ({
  page,
}) => {
  test.setTimeout(300_000);
  await page.goto('/');
  await button(page, 'Campaign').click();
  await button(page, 'Play level 1').click();
  for (let round = 1; round <= 3; round++) {
    await untilNextRound(page);
    expect((await playRound(page)).winner).toBe(1);
    if (round > 1) continue;
    await page.reload();
    await button(page, 'Campaign').click();
    await button(page, 'Continue where you left off').click();
    await expect(page.getByText('Round 2 · first to 3')).toBeVisible();
  }
  await button(page, 'Continue').click();
  await button(page, 'Play the bonus round').click();
  await playRound(page);
  await expect(heading(page, 'Quota cleared')).toBeVisible();
  await page.reload();
  await button(page, 'Campaign').click();
  await expect(button(page, 'Play level 2')).toBeVisible();
  await expect(page.locator('.held')).toHaveText('Refugee');
  await button(page, 'Back').click();
  await button(page, 'Records').click();
  await expect(page.getByRole('cell', { name: '1', exact: true })).toHaveCount(1);
});

test('timed practice ends, and a sped-up run sets no personal best', async ({ page }) => {
  await page.goto('/?mode=timed&seed=practice&speed=16&rows=7');
  await playRound(page, undefined, 1);
  await untilOver(page);
  await expect(page.getByRole('dialog')).toContainText(/[1-9]\d* points/);
  await button(page, 'Menu').click();
  await button(page, 'Records').click();
  await expect(page.getByText('Two minutes: none yet')).toBeVisible();
});

test('a special marble is explained when it first appears, and the notation carries it', async ({ page }) => {
  await page.goto('/?seed=specials&p1=idle&p2=paper@100&specials=wild&speed=8&wins=1');
  await expect(page.getByText('Counts as any colour')).toBeVisible();
  await untilOver(page);
  expect((await snapshot(page)).boards.join()).toContain('W');
});
