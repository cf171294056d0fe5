// Players with a graphics card get WebGL. Every other test draws on the plain canvas.
import { hurry, pickFile, untilOver, untilTick } from './support/game';
import { button, expect, heading, openFromTitle, test } from './support/test';
import { pretendGraphicsCard } from './support/webgl';

test('WebGL links its shaders before the countdown ends, and none in play or at a knock-out', async ({
  page,
}) => {
  await pretendGraphicsCard(page);
  await page.addInitScript(() => {
    window.linkedAt = [];
    const { linkProgram } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.linkProgram = function (program) {
      window.linkedAt.push(window.marbles.snapshot()?.tick ?? 0);
      linkProgram.call(this, program);
    };
  });
  await page.goto('/?seed=fault&p1=exact@200&p2=paper@1500&rows=9&wins=1');
  await hurry(page, 4);
  await untilOver(page);
  await expect(heading(page, /wins the match/)).toBeVisible();
  expect([...new Set(await page.evaluate(() => window.linkedAt))]).toEqual([0]);
});

/** The share of the pixels in which two pictures plainly differ. */
const differing = (page, pictures) =>
  page.evaluate(
    async (files) => {
      const [first, second] = await Promise.all(
        files.map(async (bytes) => {
          const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
          pen.drawImage(picture, 0, 0);
          return pen.getImageData(0, 0, picture.width, picture.height).data;
        }),
      );
      let count = 0;
      for (let at = 0; at < first.length; at += 4)
        if ([0, 1, 2].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > 48)) count++;
      return count / (first.length / 4);
    },
    pictures.map((picture) => [...picture]),
  );

test.describe(() => {
  test.use({ reducedMotion: 'reduce' });

  test('WebGL draws a moment of a match as the plain canvas does', async ({ page }) => {
    const pictureAt = async (tick) => {
      await page.getByLabel('Timeline').fill(String(tick));
      await page.evaluate(async () => {
        for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      });
      return page.locator('.slot-1').screenshot();
    };
    const open = async (context) => {
      await openFromTitle(page, 'Replays');
      await pickFile(page, 'tests/fixtures/v1/human-match.json');
      await untilTick(page, 1);
      await button(page, 'Pause').click();
      expect(
        await page.evaluate((type) => document.querySelector('canvas').getContext(type) !== null, context),
      ).toBe(true);
    };
    await open('2d');
    const [plain, later] = [await pictureAt(2400), await pictureAt(3000)];
    await pretendGraphicsCard(page);
    await open('webgl');
    const drawn = await pictureAt(2400);
    // One marble covers about 0.006 of the picture.
    expect(await differing(page, [drawn, plain])).toBeLessThan(0.002);
    expect(await differing(page, [drawn, later])).toBeGreaterThan(0.05);
  });
});
