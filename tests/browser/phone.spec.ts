// A match on an upright phone, played by touch.
import { BoardGeometry } from '../../src/page/scene/geometry';
import { hurried, playRound, press } from './support/game';
import { touchHand } from './support/hands';
import { button, expect, PHONE, test } from './support/test';

test.use(PHONE);

test('the marbles are at least 34 px, the delay is one tap away, and the other tools are in Pause', async ({
  page,
}) => {
  await page.goto('/?seed=pocket&p2=paper@2000');
  await hurried(page);
  const marbleSize = async () =>
    new BoardGeometry(await page.locator('.slot.playable').boundingBox(), 0).cell;
  expect(await marbleSize()).toBeGreaterThanOrEqual(34);
  await expect(page.getByRole('button')).toHaveText(['Pause', /^Delay 2000\sms$/, 'Rotate']);

  await button(page, /^Delay/).tap();
  const menu = page.getByRole('dialog');
  for (const tool of [
    menu.getByLabel('Step delay'),
    button(menu, 'Copy the seed pocket'),
    menu.getByLabel('Mute'),
  ])
    await expect(tool).toBeInViewport({ ratio: 1 });
  await button(menu, 'Next key').tap();
  await menu.getByLabel('Show thinking').tap();
  await button(menu, 'Resume').tap();
  await expect(page.getByText('Nodes')).toBeVisible();
  expect(await marbleSize()).toBeGreaterThanOrEqual(34);
});

test('the first match shows each gesture until it is made, and the next shows none', async ({ page }) => {
  const [drag, swipe] = [page.getByText('Drag a column up'), page.getByText('Swipe right along')];
  await page.goto('/?seed=pocket&p2=idle');
  await expect(drag).toBeVisible();
  await hurried(page);
  const hand = await touchHand(page);
  await press(page, 'D', hand);
  await expect(swipe).toBeVisible();
  await expect(drag).toBeHidden();
  await press(page, 'T', hand);
  await expect(swipe).toBeHidden();
  await page.goto('/?seed=other&p2=idle');
  await expect(button(page, 'Rotate')).toBeVisible();
  await expect(drag).toBeHidden();
});

test('the browser accepts a vibration for a clear, until the setting is switched off', async ({ page }) => {
  await page.addInitScript(() => {
    window.accepted = [];
    const { vibrate } = Navigator.prototype;
    Navigator.prototype.vibrate = function (pattern) {
      window.accepted.push(vibrate.call(this, pattern));
    };
  });
  await page.goto('/?seed=pocket&p2=idle');
  const hand = await touchHand(page);
  await playRound(page, hand, 1);
  await button(page, 'Pause').tap();
  expect(await page.evaluate(() => window.accepted.splice(0))).toContain(true);
  await page.getByLabel('Vibration').tap();
  await button(page, 'Resume').tap();
  await playRound(page, hand, 2);
  expect(await page.evaluate(() => window.accepted)).toEqual([]);
});
