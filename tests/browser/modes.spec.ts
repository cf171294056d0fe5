import { afterWin, NEW_CAMPAIGN, stageSettings } from '../../src/core/campaign/campaign';
import { bot } from '../../src/core/match/settings';
import { startMatch } from '../../src/core/match/start';
import { toDocument } from '../../src/core/replay/file';
import { LINES } from '../../src/page/screens/campaign/lines';
import { builtIn, finish, freshMatch } from '../unit/support/rounds';
import { hurried, hurry, snapshot, storedReplays, untilOver, untilTick } from './support/game';
import { button, choose, expect, heading, openFromTitle, test } from './support/test';

test('a campaign level goes on after Quit and after a reload, as one replay', async ({ page }) => {
  await openFromTitle(page, 'Campaign');
  await button(page, 'Normal').click();
  await hurry(page, 0);
  await button(page, 'Play level 1').click();
  await expect(page.locator('.entrance')).toContainText(LINES.level2.arrives);
  await hurried(page);
  await expect(page.locator('.entrance')).toHaveCount(0);
  for (const leave of [
    () => button(page, 'Quit').click(),
    () => page.reload().then(() => choose(page, 'Campaign')),
  ]) {
    const { tick } = await snapshot(page);
    await hurried(page, () => untilTick(page, tick + 200));
    await button(page, 'Pause').click();
    const left = await snapshot(page);
    await leave();
    await expect(button(page, 'Normal')).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('Enter');
    await button(page, 'Pause').click();
    expect((await snapshot(page)).tick).toBeGreaterThanOrEqual(left.tick);
    expect(await storedReplays(page)).toHaveLength(1);
    await button(page, 'Resume').click();
  }
  await page.reload();
  await choose(page, 'Campaign');
  await button(page, 'Start level 1 again').click();
  await expect(button(page, 'Cancel')).toBeFocused();
});

/** Leaves an easy stage under way, a tick short of the win, as a closing page would. */
async function nearlyWin(page, state) {
  const { settings, rounds, ...rest } = finish(
    freshMatch(stageSettings('easy', state, 'near', bot('exact@100'))),
  );
  const record = { ...rest, settings: stageSettings('easy', state, 'near'), rounds };
  const moment = { roundIndex: rounds.length - 1, tick: rounds.at(-1).ticks - 1 };
  const cutOff = startMatch(
    { kind: 'branched', record, ...moment, players: record.settings.players },
    builtIn,
  );
  const label = { id: `stage-${state.level}`, name: '', starred: false, savedAt: 0 };
  await page.evaluate(
    (stash) => {
      const { version = 1, data } = JSON.parse(localStorage['lose-your-marble.progress'] ?? '{}');
      localStorage['lose-your-marble.progress'] = JSON.stringify({
        version,
        data: { ...data, underWay: { easy: stash.label.id } },
      });
      localStorage[`lose-your-marble.stash.${stash.label.id}`] = JSON.stringify(stash);
    },
    { label, replay: toDocument({ ...cutOff.record(), aids: [] }) },
  );
  await page.reload();
  await choose(page, 'Campaign');
  await button(page, 'Continue where you left off').click();
  await hurry(page);
}

test('a level that is won leads to its bonus round, and that to a marble which a reload keeps', async ({
  page,
}) => {
  await page.goto('/');
  await nearlyWin(page, NEW_CAMPAIGN);
  await expect(page.getByText('Round 3 · first to 3')).toBeVisible();
  await expect(page.getByRole('dialog')).toContainText(LINES.level1.loses);
  await button(page, 'Continue').click();
  await button(page, 'Play the bonus round').click();
  await expect(page.getByText('0 / 40')).toBeVisible();
  await page.goto('/');
  await nearlyWin(page, afterWin(NEW_CAMPAIGN));
  await expect(heading(page, 'Quota cleared')).toBeVisible();
  await page.reload();
  await choose(page, 'Campaign');
  await expect(button(page, 'Play level 2')).toBeVisible();
  await expect(page.locator('.held')).toHaveText('Refugee');
  await button(page, 'Back').click();
  await choose(page, 'Progress');
  await expect(page.getByRole('cell', { name: '1', exact: true })).toHaveCount(1);
});

test('timed practice ends with its points, and a sped-up run sets no personal best', async ({ page }) => {
  await page.goto('/?mode=timed&p1=paper@2000&seed=practice&speed=16');
  await hurry(page);
  await expect(page.getByRole('dialog')).toContainText(
    /[1-9]\d* pointsTime!.*changed speed, so it sets no record/,
  );
  await button(page, 'Back').click();
  await expect(heading(page, 'Practice')).toBeVisible();
  await button(page, 'Back').click();
  await choose(page, 'Progress');
  await expect(page.getByText('Two minutes: none yet')).toBeVisible();
});

test('a special marble is explained when it first appears, and the notation carries it', async ({ page }) => {
  await page.goto('/?seed=specials&p1=idle&p2=paper@100&specials=wild&speed=8&wins=1');
  await expect(page.getByText('Counts as any colour')).toBeVisible();
  await untilOver(page);
  expect((await snapshot(page)).boards.join()).toContain('W');
});
