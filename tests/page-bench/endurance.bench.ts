import { mash, rematch, TEXTURE_SLACK } from '../browser/support/endurance';
import { expect, test } from '../browser/support/test';

test('50 rematches', async ({ page }) => {
  const [early, middle, late] = await rematch(page, [10, 30, 50]);
  console.table({ 'after 10': early, 'after 30': middle, 'after 50': late });
  expect(late.listeners).toBeLessThanOrEqual(early.listeners);
  expect(late.textures).toBeLessThanOrEqual(early.textures + TEXTURE_SLACK);
  expect(late.heapMb).toBeLessThan(1.15 * early.heapMb);
});

test('10,000 random keys, clicks and resizes', async ({ page }) => {
  const seen = await mash(page, 10_000, 100);
  console.log(`No error and no dead end on: ${seen.map((title) => title.split(' · ')[0]).join(', ')}`);
  expect(seen.length).toBeGreaterThan(12);
});
