// Traces the page's work in each frame.
import { untilTick } from '../browser/support/game';

/** Callbacks shorter than this only look for a gamepad, and would flatter the percentiles. */
const IDLE_POLL_US = 250;

/** Callbacks that follow each other this closely are of one frame. */
const SAME_FRAME_US = 1000;

/** Adds up the callbacks of each frame. A callback's event includes the panel renders that it queues as microtasks. */
function framesIn(traceEvents) {
  const frames = [];
  for (const { ts, dur, tdur } of traceEvents
    .filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur > IDLE_POLL_US)
    .sort((a, b) => a.ts - b.ts)) {
    const last = frames.at(-1);
    if (last && ts - last.ts - last.dur < SAME_FRAME_US)
      Object.assign(last, { dur: ts + dur - last.ts, tdur: last.tdur + tdur });
    else frames.push({ ts, dur, tdur });
  }
  return frames;
}

/** The frames while `watch` runs, and the times of the rounds' ends. */
export async function trace(page, browser, watch) {
  await untilTick(page, 60);
  // Any key but a modifier starts the sound.
  await page.keyboard.press('x');
  await page.evaluate(() => {
    new MutationObserver((changes) => {
      const added = changes.flatMap(({ addedNodes }) => [...addedNodes]);
      if (added.some((node) => node.classList?.contains('banner'))) console.timeStamp('over');
    }).observe(document.querySelector('main'), { childList: true });
  });
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await watch();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return {
    frames: framesIn(traceEvents),
    ends: traceEvents
      .filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'over')
      .map(({ ts }) => ts),
  };
}
