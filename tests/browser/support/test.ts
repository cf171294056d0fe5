import { test as base, expect } from '@playwright/test';
import axe from 'axe-core';
import { LAN_HOST } from './chromium';

/** Every browser test also fails on an uncaught error or a request to another host. */
export const test = base.extend({
  context: async ({ context }, use) => {
    const faults = [];
    context.on('weberror', (error) => faults.push(error.error().stack));
    context.on('request', (request) => {
      const { protocol, hostname } = new URL(request.url());
      if (protocol.startsWith('http') && hostname !== '127.0.0.1' && hostname !== LAN_HOST)
        faults.push(`Request to ${request.url()}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

export { expect };

export const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, isMobile: true };

export const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
export const heading = (scope, name) => scope.getByRole('heading', { name });

/** A daily's name grows once it is done. */
export const titleEntry = (page, name) =>
  button(page, name.startsWith('Daily') ? new RegExp(`^${name}`) : name);

/** Presses an entry of the title, and waits for its screen. */
export async function choose(page, name) {
  await titleEntry(page, name).click();
  await page.locator('main:not(.title, .still-loading)').waitFor();
}

export async function openFromTitle(page, name) {
  await page.goto('/');
  await choose(page, name);
}

export async function expectAccessible(page) {
  if (await page.evaluate(() => window.axe === undefined)) await page.evaluate(axe.source);
  const violations = await page.evaluate(
    async () => (await window.axe.run({ resultTypes: ['violations'] })).violations,
  );
  const grave = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(grave.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
