import seedrandom from 'seedrandom';
import { hurry } from './game';
import { titleEntry } from './test';

/** Slack in the count of textures. Those of marbles and hints are painted when first needed. */
export const TEXTURE_SLACK = 4;

/** What the page holds after a garbage collection. */
async function census(client) {
  await client.send('HeapProfiler.collectGarbage');
  const { result: prototype } = await client.send('Runtime.evaluate', {
    expression: 'HTMLCanvasElement.prototype',
  });
  const { objects } = await client.send('Runtime.queryObjects', {
    prototypeObjectId: prototype.objectId,
    objectGroup: 'census',
  });
  const { result: textures } = await client.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration: 'function () { return this.length; }',
  });
  await client.send('Runtime.releaseObjectGroup', { objectGroup: 'census' });
  const { jsEventListeners: listeners, nodes } = await client.send('Memory.getDOMCounters');
  const { usedSize } = await client.send('Runtime.getHeapUsage');
  return { heapMb: Number((usedSize / 1e6).toFixed(2)), listeners, nodes, textures: textures.value };
}

/** Plays rematches, and takes a census at the result of each one listed in `counted`. */
export async function rematch(page, counted, { muted = false } = {}) {
  const client = await page.context().newCDPSession(page);
  await page.goto('/?seed=again&p2=exact@50&rows=9&wins=1&speed=16');
  // With sound, the result must wait for the jingle to end.
  if (muted) await hurry(page);
  const censuses = [];
  // A tone that is still sounding holds a listener, which would blur the count.
  if (muted) await page.keyboard.press('m');
  // The library that registers the offline copy loads some seconds in, and adds a listener once.
  await page.waitForFunction(() =>
    performance.getEntriesByType('resource').some(({ name }) => name.includes('workbox-window')),
  );
  for (let match = 0; match <= Math.max(...counted); match++) {
    await page.waitForFunction(() => Boolean(document.querySelector('dialog.result[open]')), null, {
      polling: 100,
    });
    if (counted.includes(match)) censuses.push(await census(client));
    await page.keyboard.press('Enter');
    await page.waitForFunction(() => !document.querySelector('dialog.result[open]'));
  }
  return censuses;
}

const KEYS = 'ArrowUp ArrowDown ArrowLeft ArrowRight Space Enter Tab w a s d h t m p - = 5'.split(' ');
const SIZES = [
  [390, 844],
  [844, 390],
  [1280, 720],
  [320, 480],
  [1000, 1000],
];
const ENTRANCES =
  'Play,Play a friend,Match set-up,Replays,Daily match,Daily puzzle,Campaign,Learn,Lab,Practice,Progress,How to play,Settings'.split(
    ',',
  );

/** From any screen, Escape and Quit or Leave must lead to the title. */
async function leave(page) {
  for (let tries = 0; tries < 12; tries++) {
    const step = await page.evaluate(() => {
      if (document.querySelector('main.title') && !document.querySelector('dialog[open]')) return 'home';
      const quit = [...document.querySelectorAll('dialog[open] button')].find(
        ({ textContent }) => textContent === 'Quit' || textContent === 'Leave',
      );
      quit?.click();
      return quit ? 'quit' : 'escape';
    });
    if (step === 'home') return;
    if (step === 'escape') await page.keyboard.press('Escape');
    await page.waitForTimeout(50 * tries);
  }
  throw new Error(`A dead end at "${await page.title()}"`);
}

async function enter(page, name) {
  const press = async () => {
    await leave(page);
    await titleEntry(page, name).dispatchEvent('click', {}, { timeout: 5000 });
  };
  // A file that the last burst picked may open only now.
  await press().catch(press);
}

/** Random keys, clicks and resizes, in bursts from each entrance in turn. Returns the screens that it saw. */
export async function mash(page, actions, burst) {
  const random = seedrandom.alea('mash');
  const pick = (list) => list[Math.floor(random() * list.length)];
  const seen = new Set();
  page.on('filechooser', (chooser) =>
    chooser.setFiles(pick(['tests/fixtures/v1/human-match.json', 'package.json'])).catch(() => undefined),
  );
  await page.goto('/');
  for (let action = 0; action < actions; action++) {
    if (action % burst === 0) await enter(page, ENTRANCES[(action / burst) % ENTRANCES.length]);
    const { title, target } = await page.evaluate(
      ([which, x, y]) => {
        const boxes = [
          ...(document.querySelector('dialog[open]') ?? document).querySelectorAll('button, input, .slot'),
        ]
          .map((node) => node.getBoundingClientRect())
          .filter(({ width, top, bottom }) => width > 0 && top >= 0 && bottom <= innerHeight);
        const box = boxes[Math.floor(which * boxes.length)] ?? document.body.getBoundingClientRect();
        const stopped = document.querySelector('dialog h2')?.textContent === 'The game had to stop';
        return {
          title: stopped ? 'Something went wrong' : document.title,
          target: [box.x + x * box.width, box.y + y * box.height],
        };
      },
      [random(), random(), random()],
    );
    if (title.startsWith('Something went wrong')) throw new Error(await page.locator('#app').innerText());
    seen.add(title);
    const roll = random();
    if (roll < 0.6) await page.keyboard.press(pick(KEYS));
    else if (roll < 0.98) await page.mouse.click(...target);
    else await resize(page, pick(SIZES));
  }
  await leave(page);
  return [...seen];
}

async function resize(page, [width, height]) {
  // A window in full screen cannot be resized.
  await page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
  await page.setViewportSize({ width, height });
}
