// Every screen at every size. Set SCREENSHOTS to a folder to keep a picture of each.
import { readFileSync } from 'node:fs';
import { readReplay } from '../../src/core/replay/read';
import { formatFragment } from '../../src/core/replay/url';
import { pauseAnd, pretendNetwork, resign, sitDown, test, urlIn } from './support/friends';
import { hurried, hurry, pickFile, playRound, store, untilTick, withProgress } from './support/game';
import { keyboardHand } from './support/hands';
import { button, choose, expect, expectAccessible, heading, openFromTitle } from './support/test';

/** Each device opens a screen once, and is then turned or resized. Axe looks at the first size. */
const DEVICES = [
  {
    phone: true,
    sizes: [
      { width: 390, height: 664 },
      { width: 844, height: 390 },
    ],
  },
  {
    phone: false,
    sizes: [
      { width: 1280, height: 720 },
      { width: 1920, height: 1080 },
    ],
  },
];

/** Controls and panels that reach past the window, or in the arena lie over a board or each other, or are cut short. */
const misplaced = (page) =>
  page.evaluate(() => {
    const boxes = (selector) =>
      [...document.querySelectorAll(selector)]
        .map((node) => [node.className, node.getBoundingClientRect()])
        .filter(([, box]) => box.width > 0);
    const arena = boxes(
      '.slot:not(.quiet-slot), .ghost-panel, .attempt-opponent, .seat-card, .thinking, .scoreboard, .tools, .rotate, .playback-controls, .exercise .card, .exercise .header-note',
    );
    const overlap = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return [
      ...boxes('button, select, .card, dialog').filter(
        ([, box]) => box.left < -1 || box.right > innerWidth + 1,
      ),
      ...arena.filter(
        ([, box]) =>
          box.top < -1 ||
          box.bottom > innerHeight + 1 ||
          arena.some(([, other]) => other !== box && overlap(box, other)),
      ),
      ...[...document.querySelectorAll('.seat-card, .ghost-panel, .thinking, .exercise .card')]
        .filter((node) => node.scrollHeight > node.clientHeight + 1)
        .map((node) => [node.className]),
    ].map(([name]) => name);
  });

/**
 * Text that an ellipsis or its box cuts short, numbers that a line break could part from their unit, and buttons that an edge cuts
 * where scrolling is not expected: on the title, round the boards, and in their dialogs.
 */
const cutShort = (page) =>
  page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const clipped = shown('#app :is(h1, h2, h3, th, td, bdi, strong, button):not(.visually-hidden)').filter(
      (node) => node.clientWidth > 1 && node.scrollWidth > node.clientWidth + 1,
    );
    const parted = [];
    const texts = document.createTreeWalker(document.querySelector('#app'), NodeFilter.SHOW_TEXT);
    for (let text = texts.nextNode(); text; text = texts.nextNode())
      if (/\d (ms|s|keys\/s|[kM]B)\b/.test(text.data)) parted.push(text);
    const isCut = (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      const frame = node.closest('dialog, .tools, .title-menu, main').getBoundingClientRect();
      return top < Math.max(0, frame.top) - 1 || bottom > Math.min(innerHeight, frame.bottom) + 1;
    };
    const buttons = shown(':is(.title, .stage-screen) button').filter(
      (node) => !node.closest('.coach, .coach-pane') && isCut(node),
    );
    return [...clipped, ...parted, ...buttons].map((node) => node.textContent.slice(0, 80));
  });

/** Fields that an iPhone would zoom in on, and words and targets that are too small for a phone. */
const tooSmall = (page) =>
  page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    const type = (node) => Number.parseFloat(getComputedStyle(node).fontSize);
    const side = (node) => Math.min(node.offsetWidth, node.offsetHeight);
    return [
      ...shown('input[type=text], select, textarea').filter((node) => type(node) < 16),
      ...shown('#app :not(svg *)').filter((node) => node.firstChild?.data?.trim() && type(node) < 12),
      ...shown('button, select, .toggle, input:not([type=checkbox])').filter((node) => side(node) < 32),
    ].map((node) => node.outerHTML.slice(0, 80));
  });

test('at 427x200 every tool can be brought into view', async ({ page }) => {
  await page.setViewportSize({ width: 427, height: 200 });
  const reachEach = async (least) => {
    const tools = await page.locator('main :is(button, input, select):visible').all();
    expect(tools.length).toBeGreaterThanOrEqual(least);
    for (const tool of tools) {
      await tool.evaluate((node) =>
        node.closest('.tools')?.scrollTo(0, node.offsetTop - node.closest('.tools').offsetTop - 8),
      );
      await expect(tool).toBeInViewport({ ratio: 0.9 });
    }
    expect(await misplaced(page)).toEqual([]);
  };
  await page.goto('/?seed=sizes');
  await reachEach(3);
  await openFromTitle(page, 'Replays');
  await pickFile(page, 'tests/fixtures/v1/human-match.json');
  await button(page, 'Pause').click();
  await reachEach(10);
});

test('on a tablet held upright the panels leave room for Rotate', async ({ page }) => {
  await page.setViewportSize({ width: 768, height: 1024 });
  for (const query of ['p2=idle', 'p2=human', 'mode=timed']) {
    await page.goto(`/?${query}`);
    await expect(button(page, 'Rotate').first()).toBeVisible();
    expect(await misplaced(page), query).toEqual([]);
  }
});

test('in forced colours a slider, the meter and a chosen option still show their state', async ({ page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('/?seed=sizes');
  const look = (locator, name) => locator.evaluate((node, name) => getComputedStyle(node)[name], name);
  for (const part of [page.getByLabel('Step delay'), page.locator('.meter').first()])
    expect(await look(part, 'backgroundImage')).toContain('gradient');
  const unchosen = await look(button(page, 'Hints'), 'backgroundColor');
  await page.keyboard.press('h');
  await expect(button(page, 'Hints')).not.toHaveCSS('background-color', unchosen);
});

for (const { phone, sizes } of DEVICES) {
  test.describe(`at ${sizes.map(({ width, height }) => `${width}x${height}`).join(' and ')}`, () => {
    test.use({ viewport: sizes[0], hasTouch: phone, isMobile: phone, reducedMotion: 'reduce' });

    async function check(page, name) {
      for (const size of sizes.toReversed()) {
        await page.setViewportSize(size);
        await page.waitForFunction((width) => innerWidth === width, size.width);
        await page.evaluate(() => document.fonts.ready.then(() => new Promise(requestAnimationFrame)));
        if (process.env.SCREENSHOTS)
          await page.screenshot({ path: `${process.env.SCREENSHOTS}/${size.width}-${name}.png` });
        expect.soft(await misplaced(page), `${name} at ${size.width}`).toEqual([]);
        expect.soft(await cutShort(page), `${name} at ${size.width}`).toEqual([]);
        if (phone) expect.soft(await tooSmall(page), `${name} at ${size.width}`).toEqual([]);
      }
      await expectAccessible(page);
    }

    test('the menus fit and are accessible', async ({ page }) => {
      await withProgress(page);
      await page.goto('/');
      await check(page, 'title');
      for (const name of [
        'Play a friend',
        'Campaign',
        'Learn',
        'Practice',
        'How to play',
        'Progress',
        'Settings',
      ]) {
        await choose(page, name);
        await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
        await check(page, name.toLowerCase().replaceAll(' ', '-'));
        await button(page, 'Back').click();
      }
      await choose(page, 'Match set-up');
      for (const size of sizes) {
        await page.setViewportSize(size);
        for (const field of ['Step delay', 'Seed'])
          await expect(page.getByLabel(field, { exact: true })).toBeInViewport({ ratio: 1 });
      }
      await check(page, 'setup');
      await page.getByText('More').click();
      await button(page, 'Two bots').click();
      await check(page, 'setup-more');
      await button(page, 'Experiments').click();
      await button(page, '5').click();
      await button(page, 'Run').click();
      await expect(page.getByText('Finished.')).toBeVisible();
      await page.getByText('More').click();
      await check(page, 'experiments');
      await page.goto('/?rows=6');
      await check(page, 'problem');
      await store(page, 'progress', {
        campaigns: { easy: { level: 5, bonusDue: false, specials: ['refugee', 'wild', 'bomb'] } },
      });
      await openFromTitle(page, 'Campaign');
      await check(page, 'ending');
    });

    test('the lab fits and is accessible', async ({ page }) => {
      await openFromTitle(page, 'Lab');
      await check(page, 'lab');
      await button(page, 'Start the guide').click();
      await button(page, 'Next').click();
      await check(page, 'guide-guess');
      for (const name of ['Next', 'Next', 'Take the lowest']) await button(page, name).click();
      await check(page, 'guide-search');
      await button(page, 'Next').click();
      await check(page, 'guide-miss');
      await page.goto(`/#heuristic=${'d+'.repeat(99)}n`);
      await expect(button(page, 'Open its worst board')).toBeVisible();
      await check(page, 'heuristic');
    });

    test('the boards fit and are accessible', async ({ page }) => {
      await withProgress(page);
      await openFromTitle(page, 'Learn to play');
      await untilTick(page, 5);
      await check(page, 'lesson');
      for (const [name, query] of [
        ['practice-round', 'mode=timed'],
        ['two-humans', 'p2=human'],
        ['two-bots', 'p1=level5&p2=level7&speed=2'],
      ]) {
        await page.goto(`/?seed=sizes&${query}`);
        await hurried(page, () => untilTick(page, 20));
        await check(page, name);
      }
      await page.goto('/?seed=sizes&p2=paper@2000:h=min(k,1+(n<3)*(c+7-3*n))&rows=9&wins=1');
      await hurried(page);
      await page.keyboard.press('t');
      await page.keyboard.press('h');
      await playRound(page, undefined, 1);
      await check(page, 'match');
      await button(page, 'Pause').click();
      await check(page, 'pause');
      await page.goto('/?seed=sizes&p2=exact@50&rows=9&wins=1&speed=16');
      await expect(heading(page, /wins the match/)).toBeVisible();
      await check(page, 'result');
    });

    test('a puzzle fits and is accessible', async ({ page }) => {
      const [{ solutions }] = JSON.parse(readFileSync('src/core/puzzles/grades.json', 'utf8'))[0].puzzles;
      await openFromTitle(page, 'Learn');
      await button(page, /^1 five/).click();
      await untilTick(page, 1);
      await check(page, 'puzzle');
      await keyboardHand(page)(solutions[0]);
      await expect(button(page, 'Solutions')).toBeVisible();
      await check(page, 'puzzle-solved');
      await button(page, 'Solutions').click();
      await check(page, 'puzzle-solutions');
    });

    test('a room fits and is accessible', async ({ page, visit }) => {
      await pretendNetwork(page, ['http://192.168.1.20:4997/']);
      await page.goto('/?p2=friend&seed=sizes');
      const friend = await visit(`/${new URL(await urlIn(page, 'Invitation')).hash}`);
      await sitDown(friend, 'W'.repeat(20));
      await check(page, 'lobby');
      await sitDown(page, 'Ana');
      await untilTick(friend, 5);
      await untilTick(page, 5);
      await pauseAnd(friend);
      await expect(page.getByText(/W paused/)).toBeVisible();
      await check(page, 'online-match');
      await resign(friend);
      await expect(button(page, 'Rematch')).toBeVisible();
      await friend.close();
      await check(page, 'online-result');
    });

    test('a race fits and is accessible', async ({ page }) => {
      const fragment = (name) =>
        formatFragment(readReplay(readFileSync(`tests/fixtures/${name}.json`)).record);
      for (const [name, seat, fixture] of [
        ['race-practice', 1, 'v1/timed'],
        ['race-right-seat', 2, 'v3/abandoned'],
        ['race', 1, 'v3/race'],
      ]) {
        await page.goto(`/?race=${seat}${fragment(fixture)}`);
        await expect(button(page, /^Race/)).toBeVisible();
        await check(page, `${name}-card`);
        await button(page, /^Race/).click();
        await hurried(page, () => untilTick(page, 200));
        await check(page, name);
      }
      await hurry(page, 15);
      await expect(button(page, 'Send yours back')).toBeVisible({ timeout: 120_000 });
      await hurry(page, 1);
      await check(page, 'race-result');
      await button(page, 'Side by side').click();
      await button(page, 'Pause').click();
      await page.getByLabel('Timeline').fill('900');
      await check(page, 'side-by-side');
      await openFromTitle(page, 'Replays');
      await expect(page.getByText('2 attempts').first()).toBeVisible();
      await check(page, 'attempts');
    });

    test('the replay screens fit and are accessible', async ({ page }) => {
      await openFromTitle(page, 'Replays');
      await pickFile(page, 'tests/fixtures/v1/human-match.json');
      await button(page, 'Pause').click();
      await page.getByLabel('Timeline').fill('2400');
      if (!phone) await expect(button(page, 'Try it').first()).toBeVisible();
      await check(page, 'replay');
      for (const name of ['Take over', 'Share', ...(phone ? ['Coach'] : [])]) {
        await button(page, name).click();
        if (name === 'Coach') await expect(button(page, 'Try it').first()).toBeVisible();
        await check(page, name.toLowerCase().replace(' ', '-'));
        await page.keyboard.press('Escape');
      }
      if (phone) await button(page, 'Coach').click();
      await button(page, 'Try it').first().click();
      await check(page, 'try-it');
      await button(page, 'Back').click();
      if (phone) await button(page, 'To the replay').click();
      await button(page, 'Back').click();
      await expect(button(page, 'Rename')).toBeVisible();
      await check(page, 'library');
      await pickFile(page, 'tests/fixtures/v2/notes.json');
      await button(page, 'Pause').click();
      await check(page, 'replay-notes');
    });
  });
}
