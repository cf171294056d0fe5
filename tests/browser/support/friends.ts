import { test as base, button, heading } from './test';

/** `visit` opens an address in a browser profile of its own. */
export const test = base.extend({
  visit: async ({ browser }, use) => {
    const [contexts, faults] = [[], []];
    await use(async (address, options = { viewport: { width: 640, height: 360 } }) => {
      const context = await browser.newContext(options);
      contexts.push(context.on('weberror', (error) => faults.push(error.error().stack)));
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    base.expect(faults).toEqual([]);
  },
});

export const urlIn = (page, name) => page.getByLabel(`${name} link`).inputValue();

export async function sitDown(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Ready').click();
}

/** The menu takes no pause while the boards wait, and closes when a pause runs out. */
export const pauseAnd = (page, action = async () => undefined) =>
  base
    .expect(async () => {
      if ((await page.locator('dialog').count()) === 0) await button(page, 'Pause').click();
      await base.expect(heading(page, 'Paused')).toBeVisible({ timeout: 2000 });
      await action();
    })
    .toPass();

export const resign = (page) =>
  pauseAnd(page, async () => {
    await button(page, 'Resign').click({ timeout: 5000 });
    await button(page, 'Resign').last().click({ timeout: 5000 });
  });

/** Makes frames longer and leaves the clock alone, so that the other player's patience is not hurried too. */
export const hurryFrames = (page, pace) =>
  page.evaluate((pace) => {
    const [request, start] = [requestAnimationFrame, performance.now()];
    window.requestAnimationFrame = (callback) => request((time) => callback(start + (time - start) * pace));
  }, pace);

/** Has the page take its relay to be at these addresses on a network, which the tests' relay on loopback is not. */
export async function pretendNetwork(page, pages) {
  await page.route('**/relay.json', (route) => route.fulfill({ json: { localPort: 4996 } }));
  await page.route('http://127.0.0.1:4996/', (route) => route.fulfill({ json: { bots: [], pages } }));
}
