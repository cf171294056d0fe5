import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { downloadFrom, hurry, marbles, untilOver } from './support/game';
import { button, choose, expect, expectAccessible, heading, openFromTitle, test } from './support/test';

const finished = (page) => expect(page.getByText('Finished.')).toBeVisible({ timeout: 120_000 });
const downloaded = async (page, name) => readFileSync(await downloadFrom(page, button(page, name)), 'utf8');

async function expectDownloadsOf(page, options, svg) {
  const args = ['dist/cli/marbles.js', 'sweep', ...options, '--csv', '--svg', svg];
  expect(await downloaded(page, 'CSV')).toBe(
    // Only the download has a byte-order mark, which Excel needs and a pipe does not.
    `\ufeff${execFileSync(process.execPath, args, { encoding: 'utf8', stdio: 'pipe' })}`,
  );
  expect(await downloaded(page, 'SVG')).toBe(readFileSync(svg, 'utf8'));
}

test('from the lab, the formulas give the docs’ table, with a line for each cap, and a point goes into a match', async ({
  page,
}) => {
  await openFromTitle(page, 'Lab');
  await button(page, 'Open experiments').click();
  await finished(page);
  await expect(page.getByRole('row', { name: /^25 − 5x/ })).toContainText('3.3875.2%27250');
  const [, values] = /--values "([^"]+)"/.exec(readFileSync('docs/ai.md', 'utf8'));
  await page.getByLabel('Values').fill(values.replaceAll(';', '\n'));
  await button(page, 'Run').click();
  await finished(page);
  expect(await downloaded(page, 'SVG')).toBe(readFileSync('docs/heuristics.svg', 'utf8'));
  await page.getByLabel('Values').fill('5 − x\nd +');
  await expect(button(page, 'Run')).toBeDisabled();
  await page.getByLabel('Values').fill('5 − x\nd');
  await page.getByLabel('A line for each').selectOption('depth');
  await page.getByLabel('Depth caps').fill('2 3');
  await button(page, 'Run').click();
  await finished(page);
  await expect(page.locator('.plots svg').first().locator('polyline')).toHaveCount(2);
  await expectAccessible(page);
  await button(page, 'Play it at h = 5 − x and depth cap 3').click();
  await page.getByText('More h = 5 − x, depth cap 3').click();
  await page.getByLabel('Heuristic formula').fill('5 − y');
  await expect(button(page, 'Start')).toBeDisabled();
  await button(page, '5 − x').click();
  await expect(button(page, 'Start')).toBeEnabled();
  await page.getByLabel('Depth cap').fill('6');
  await page.reload();
  await choose(page, 'Match set-up');
  await expect(page.getByText('More h = 5 − x, depth cap 6')).toBeVisible();
});

test('from the set-up, a run can be cancelled, a point fills in the delay, and nothing is lost', async ({
  page,
}) => {
  await openFromTitle(page, 'Match set-up');
  await page.getByText('More').click();
  await button(page, 'Experiments').click();
  await page.getByLabel('Values').fill('300, 20');
  await expect(page.getByRole('alert')).toHaveText(/"20".*50 to 2000/);
  await page.getByLabel('Values').fill('300 350');
  await button(page, '200').click();
  await button(page, 'Run').click();
  await expect(button(page, 'Play it at step delay 350')).toBeVisible();
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Cancelled at \d+%/)).toBeVisible();
  await button(page, 'Play it at step delay 350').click();
  await expect(page.getByLabel('Step delay')).toHaveValue('350');
  await button(page, 'Back').click();
  await choose(page, 'Lab');
  await button(page, 'Open experiments').click();
  await expect(page.getByText(/^Cancelled at \d+%/)).toBeVisible();
  await page.getByLabel('Values').fill('500');
  await expect(page).toHaveURL(/values=500&/);
  await openFromTitle(page, 'Match set-up');
  await page.getByText('More').click();
  await button(page, 'Experiments').click();
  await expect(page.getByLabel('Values')).toHaveValue(/^200, 300/);
  await openFromTitle(page, 'Lab');
  await button(page, 'Open experiments').click();
  await expect(page.getByLabel('Values')).toHaveValue('500');
});

test('a link repeats the command’s sweep, its text stays text, and its first round can be watched', async ({
  page,
  context,
}, info) => {
  const seed = '=1+1</text><script>&';
  const fields = { values: '2,9', p1: 'paper@50:weight=1', p2: 'idle', seed, rounds: '2', rows: '9' };
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto(`/#experiment=depth&${new URLSearchParams(fields)}`);
  await finished(page);
  const options = Object.entries(fields).flatMap(([name, value]) => [`--${name}`, value]);
  await expectDownloadsOf(page, ['--vary', 'depth', ...options], info.outputPath('plot.svg'));
  const words = await page.evaluate(
    (svg) => new DOMParser().parseFromString(svg, 'image/svg+xml').documentElement.textContent,
    await downloaded(page, 'SVG'),
  );
  expect(words).toContain(`Seed "${seed}"`);
  await button(page, 'Copy link').click();
  await expect(page).toHaveURL(await page.evaluate(() => navigator.clipboard.readText()));

  await button(page, 'Watch it at depth cap 9').click();
  await hurry(page, 16);
  const duel = marbles('duel', '--p1', `${fields.p1}:depth=9`, '--p2', 'idle', '--rows', '9', '--seed', seed);
  expect((await untilOver(page)).hash).toBe(duel.rounds[0].hash);
  await button(page.getByRole('dialog'), 'Back').click({ timeout: 120_000 });
  await finished(page);
  await page.goto('/#experiment=weight&values=1&p1=exact&boards=all');
  await expect(heading(page, 'This link cannot be opened')).toBeVisible();
});

test('slips cost nothing, and leave nothing untrue on screen', async ({ page }) => {
  // With its worker held back, a run lasts and has no figures.
  await page.route('**/worker-*.js', () => undefined);
  await page.goto('/#experiment=depth&values=4,7&p1=exact&boards=all');
  await button(page, 'Cancel').dblclick();
  await expect(page.getByText('Cancelled at 0%.')).toBeVisible();
  await button(page, 'Depth cap').click();
  await expect(page.getByLabel('Values')).toHaveValue('4, 7');
  await button(page, 'Run').dblclick();
  await expect(page.getByText('Running: 0%')).toBeVisible();
  await page.getByLabel('Bot to tune').selectOption('idle');
  await expect(page.locator('.run-state')).toHaveText('Press Run.');
  await expect(page).toHaveURL('/');
});
