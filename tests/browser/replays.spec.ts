import { readFileSync } from 'node:fs';
import {
  downloadFrom,
  marbles,
  pickFile,
  playRound,
  press,
  snapshot,
  storedReplays,
  textFile,
  untilTick,
} from './support/game';
import { button, expect, heading, openFromTitle, test } from './support/test';

const FIXTURE = 'tests/fixtures/v1/human-match.json';

async function seekToEnd(page) {
  const timeline = page.getByLabel('Timeline');
  await timeline.fill(await timeline.getAttribute('max'));
  return snapshot(page);
}

test('play, reload, open from the library, seek, take over, and open the link in a clean profile', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/?seed=keep&p2=paper@600');
  await playRound(page, undefined, 2);
  await untilTick(page, 150);
  const beforeReload = await snapshot(page);
  await page.reload();

  await openFromTitle(page, 'Replays');
  await button(page, /Stopped after.*keep/)
    .last()
    .click();
  expect((await seekToEnd(page)).tick).toBeGreaterThanOrEqual(beforeReload.tick);
  await page.getByLabel('Timeline').fill(String(beforeReload.tick));
  expect(await snapshot(page)).toEqual(beforeReload);

  await page.getByLabel('Timeline').fill('100');
  await button(page, 'Take over').click();
  await button(page, 'Right').click();
  await page.getByLabel('Against').selectOption('exact');
  await button(page, 'Play on').click();
  await untilTick(page, 110);
  await press(page, 'LTU');
  await button(page, 'Pause').click();
  const takenOver = await snapshot(page);
  await button(page, 'Quit').click();
  await button(page, 'Back').click();
  await expect(page.getByText('from a take-over')).toHaveCount(1);
  await button(page, /Exact v You/).click();
  await button(page, 'Share').click();
  await button(page, 'The replay').click();
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(marbles('replay', link).rounds[0].hash).toBe(takenOver.hash);
  expect(
    marbles('replay', await downloadFrom(page, button(page, 'Save the replay file'))).rounds[0].hash,
  ).toBe(takenOver.hash);

  const stranger = await browser.newPage();
  await stranger.goto(link);
  expect(await seekToEnd(stranger)).toEqual(takenOver);
  await stranger.close();
});

test('a file from the command opens by dropping, and steps by key in both directions', async ({ page }) => {
  const text = readFileSync('tests/fixtures/v1/series.json', 'utf8');
  await page.goto('/');
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'series.json'));
    return transfer;
  }, text);
  await page.dispatchEvent('body', 'drop', { dataTransfer });
  await button(page, 'Pause').click();
  await page.getByLabel('Round').selectOption({ label: 'Round 3' });
  await button(page, 'Next key').click();
  const first = await snapshot(page);
  expect(first.tick).toBe(13);
  await page.keyboard.press('ArrowRight');
  expect((await snapshot(page)).tick).toBe(19);
  await page.keyboard.press('ArrowLeft');
  expect(await snapshot(page)).toEqual(first);
  expect((await seekToEnd(page)).hash).toBe(JSON.parse(text).rounds[2].hash);
});

test('taking over at the very end starts twenty seconds before it', async ({ page }) => {
  await openFromTitle(page, 'Replays');
  await pickFile(page, FIXTURE);
  await button(page, 'Pause').click();
  const { tick } = await seekToEnd(page);
  await button(page, 'Take over').click();
  await expect(page.getByLabel('From')).toHaveValue(String(tick - 1200));
});

test('replays are named, starred, downloaded and deleted, and a bad file loses nothing', async ({ page }) => {
  const text = readFileSync(FIXTURE, 'utf8');
  await openFromTitle(page, 'Replays');
  await pickFile(page, FIXTURE);
  await button(page, 'Back').click();
  await button(page, 'Rename').click();
  await page.getByLabel('Name', { exact: true }).fill('<b>Best</b> game');
  await page.keyboard.press('Enter');
  await button(page, 'Star').click();
  await expect(button(page, 'Star')).toHaveAttribute('aria-pressed', 'true');
  for (const [bad, message] of [
    [text.slice(0, 900), /truncated/],
    [text.replace('amber', 'umber'), /edited/],
    ['{"hello": 1}', /not a Lose Your Marble replay/],
    [text.replace('"version": 1', '"version": 99'), /newer version/],
  ]) {
    await pickFile(page, textFile('bad.json', bad));
    await expect(page.getByText(message)).toBeVisible();
    await button(page, 'Dismiss').click();
  }
  await expect(button(page, /<b>Best<\/b> game/)).toBeVisible();
  expect(JSON.parse(readFileSync(await downloadFrom(page, button(page, 'Download')), 'utf8'))).toEqual({
    ...JSON.parse(text),
    version: 3,
  });
  await button(page, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await expect(page.getByText('No replays yet')).toBeVisible();
  expect(await storedReplays(page)).toEqual([]);
});

test('a cut link says that it is truncated', async ({ page }) => {
  const link = readFileSync('tests/fixtures/v1/human-match.link.txt', 'utf8');
  await page.goto(`/${link.slice(link.indexOf('#'), -200)}`);
  await expect(heading(page, 'This link cannot be opened')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('truncated');
});
