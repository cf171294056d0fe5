// What only the canvas shows.
import { hurry, snapshot, storedReplays } from './support/game';
import { button, expect, test } from './support/test';

/** How many of the canvas's pixels are painted in a box of the page, and a sum of their values. */
const paintIn = (page, box) =>
  page.locator('canvas').evaluate((canvas, box) => {
    const ratio = canvas.width / innerWidth;
    const { data } = canvas
      .getContext('2d')
      .getImageData(...[box.x, box.y, box.width, box.height].map((size) => size * ratio));
    return {
      pixels: data.filter((value, index) => index % 4 === 3 && value > 200).length,
      sum: data.reduce((sum, value) => sum + value),
    };
  }, box);

const frames = (page, count) =>
  page.evaluate(async (count) => {
    for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
  }, count);

/** Plays to a knock-out of the left seat, and stops the page's clock `afterMs` later. */
async function knockOut(page, afterMs) {
  await page.goto('/?seed=spill&p2=exact@50&rows=9&speed=16');
  await page.evaluate((afterMs) => {
    const [request, now] = [requestAnimationFrame, performance.now.bind(performance)];
    let [time, leftMs] = [now(), afterMs];
    window.stopped = new Promise((resolve) => {
      performance.now = () => time;
      const tick = () => {
        if (window.marbles.snapshot()?.over) leftMs -= 50;
        if (leftMs < 0) return resolve();
        time += 50;
        request(tick);
      };
      tick();
    });
    window.requestAnimationFrame = (callback) => request(() => callback(time));
  }, afterMs);
  await page.evaluate(() => window.stopped);
  await frames(page, 2);
}

for (const [reducedMotion, spills] of [
  ['no-preference', true],
  ['reduce', false],
]) {
  test(`with motion at "${reducedMotion}", the loser's marbles ${spills ? 'spill' : 'stay in the tray'}`, async ({
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await knockOut(page, 1500);
    const slot = await page.locator('.slot-0').boundingBox();
    const floor = { x: 0, y: slot.height / 2, width: slot.x - 30, height: slot.height / 2 };
    expect((await paintIn(page, floor)).pixels > 0).toBe(spills);
    await expect(page.locator('.banner.lost')).toHaveText('Exact wins the round');
  });
}

test('two bots play on the title, unseen by the snapshot and the library, and rest for reduced motion', async ({
  page,
}) => {
  await page.goto('/');
  await page.locator('canvas').waitFor();
  await hurry(page);
  const slot = await page.locator('.slot').first().boundingBox();
  const look = async () => (await paintIn(page, slot)).sum;
  await expect.poll(look).toBeGreaterThan(0);
  await expect.poll(look).not.toBe(await look());
  expect(await snapshot(page)).toBeNull();

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect
    .poll(async () => {
      const before = await look();
      await frames(page, 20);
      return (await look()) === before;
    })
    .toBe(true);
  await button(page, 'Replays').click();
  await expect(page.locator('canvas')).toBeHidden();
  expect(await storedReplays(page)).toEqual([]);
});
