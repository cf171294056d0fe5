import {
  hurried,
  hurry,
  marbles,
  press,
  snapshot,
  storedReplays,
  untilOver,
  untilTick,
} from './support/game';
import { expect, heading, test } from './support/test';
import { pretendGraphicsCard } from './support/webgl';

const BOT_MATCH = '/?seed=fault&p1=exact@200&p2=paper@1500&rows=9&wins=1';

async function expectTrueEnd(page) {
  expect((await snapshot(page)).over).toBe(false);
  await hurry(page);
  const { rounds } = marbles(...'duel --p1 exact@200 --p2 paper@1500 --seed fault --rows 9'.split(' '));
  expect((await untilOver(page)).hash).toBe(rounds[0].hash);
}

/** The share of the canvas that is painted, read straight after a frame. */
const paintedShare = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('canvas');
    const pixels = canvas?.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    return pixels.filter((value, index) => index % 4 === 3 && value > 0).length / (pixels.length / 4);
  });

test('a worker that dies is replaced, and the match comes out the same', async ({ page }) => {
  await page.goto(BOT_MATCH);
  await hurried(page, () => untilTick(page, 60));
  await page.workers()[0].evaluate(() => setTimeout(() => self.close()));
  await expectTrueEnd(page);
});

test('a worker that cannot start gives a message, with the match so far saved', async ({ page, context }) => {
  await context.route(/worker/, (route) => route.abort());
  await page.goto('/?p2=paper@500&speed=4');
  await expect(heading(page, 'The game had to stop')).toBeVisible();
  await expect.poll(async () => (await storedReplays(page))[0]?.rounds[0].ticks).toBe(30);
});

test('when the graphics context is lost, every texture is drawn again and play goes on', async ({ page }) => {
  await pretendGraphicsCard(page);
  await page.goto(BOT_MATCH);
  await hurried(page, () => untilTick(page, 60));
  await page.evaluate(() =>
    document.querySelector('canvas').getContext('webgl').getExtension('WEBGL_lose_context').loseContext(),
  );
  await expectTrueEnd(page);
  await expect(page.locator('canvas')).toHaveCount(1);
  expect(await paintedShare(page)).toBeGreaterThan(1 / 3);
});

test('with no WebGL and no audio device the game plays on', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (type, options) {
      return type.includes('webgl') ? null : getContext.call(this, type, options);
    };
    window.AudioContext = class {
      constructor() {
        throw new DOMException('No device', 'NotSupportedError');
      }
    };
  });
  await page.goto('/?p2=idle&speed=2');
  await untilTick(page, 1);
  await press(page, 'L');
  await expect(page.getByText('No sound is available')).toBeVisible();
  expect((await snapshot(page)).boards[0]).toMatch(/ 2$/);
  expect(await paintedShare(page)).toBeGreaterThan(1 / 3);
});

test('keys make sound, and sound that was suspended resumes on the next key', async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      window.tones++;
      window.audio = this.context;
      start.call(this, when);
    };
  });
  await page.goto('/?p2=idle&speed=2');
  await untilTick(page, 1);
  await press(page, 'LR');
  await page.waitForFunction(() => window.tones > 0);
  await page.evaluate(() => window.audio.suspend());
  await press(page, 'L');
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
});
