import { longestChain } from '../../src/core/ai/chains';
import { fromDocument } from '../../src/core/replay/file';
import { formatFragment } from '../../src/core/replay/url';
import { parseBoard } from '../../src/core/rules/notation';
import { LAN_HOST } from './support/chromium';
import { hurryFrames, pauseAnd, pretendNetwork, resign, sitDown, test, urlIn } from './support/friends';
import { marbles, snapshot, storedReplays, untilOver, untilTick } from './support/game';
import { keyboardHand } from './support/hands';
import { startServer } from './support/serve';
import { button, expect, heading, openFromTitle } from './support/test';

const cursorIs = (page, seat, column) =>
  page.waitForFunction(
    ([seat, column]) => window.marbles.snapshot()?.boards[seat].endsWith(` ${column}`),
    [seat, column],
  );

async function marblesAhead(page) {
  const [first, second] = (await snapshot(page)).boards;
  return second.length - first.length;
}

/** Both play on, and the key of one shows on both pages. A key is not taken while the boards wait, so it is tried again. */
async function playOn(pages, seat, key, column) {
  await Promise.all(pages.map(async (page) => untilTick(page, ((await snapshot(page))?.tick ?? 0) + 65)));
  await expect(async () => {
    await keyboardHand(pages[seat])(key);
    expect((await snapshot(pages[seat])).boards[seat]).toMatch(new RegExp(` ${column}$`));
  }).toPass({ intervals: [100] });
  for (const page of pages) await cursorIs(page, seat, column);
}

test('two profiles play through a link over plain HTTP, across a reload and a restart of the relay', async ({
  visit,
}) => {
  let server = await startServer();
  try {
    const { port } = new URL(server.address);
    const host = await visit(`http://${LAN_HOST}:${port}/?p2=friend&seed=far&rows=9&wins=1&speed=2`);
    expect(await host.evaluate(() => isSecureContext)).toBe(false);
    await expect(host.getByLabel('Invitation link')).not.toBeEditable();
    await expect(host.getByRole('img', { name: /QR code/ })).toBeVisible();
    const invitation = await urlIn(host, 'Invitation');
    const guest = await visit(invitation);
    const players = [host, guest];
    await sitDown(guest, '<i>Ben</i>');
    await sitDown(host, 'Ana');
    await playOn(players, 1, 'LL', 1);
    await expect(async () => {
      await keyboardHand(host)(longestChain(parseBoard((await snapshot(host)).boards[0]), 6).keys);
      await expect.poll(() => marblesAhead(guest), { timeout: 3000 }).toBeGreaterThan(2);
    }).toPass();

    await guest.reload();
    await cursorIs(guest, 1, 1);
    await playOn(players, 1, 'RRRR', 5);

    await server.stop();
    await expect(host.getByText('Reconnecting…')).toBeVisible();
    server = await startServer('--port', port);
    await playOn(players, 0, 'LLLL', 1);

    const third = await visit(invitation);
    await expect(heading(third, 'This room is full')).toBeVisible();
    await button(third, 'Watch').click();
    await cursorIs(third, 1, 5);
    await third.keyboard.press('ArrowLeft');

    const everyone = [...players, third];
    for (const page of everyone) await hurryFrames(page, 10);
    const [end, ...others] = await Promise.all(everyone.map(untilOver));
    expect(others).toEqual([end, end]);
    expect(end.boards.map((board) => board.at(-1))).toEqual(['1', '5']);
    for (const page of players) {
      await expect(page.getByText('Matches won: 1 by Ana, 0 by <i>Ben</i>').last()).toBeVisible();
      await expect.poll(() => storedReplays(page)).toMatchObject([{ rounds: [{ hash: end.hash }] }]);
    }
    await button(host, 'Ask the coach').click();
    await expect(heading(host, /^Replay of Ana against/)).toBeAttached();
    await expect(host).toHaveURL(invitation);
    const [replay] = await storedReplays(guest);
    expect(marbles('replay', formatFragment(fromDocument(replay)))).toMatchObject({
      seed: 'far',
      rounds: [{ hash: end.hash }],
    });
  } finally {
    await server.stop();
  }
});

test('a second tab is a second player: a pause, a resignation, a rematch, a closed tab and a link to no room', async ({
  page: host,
  context,
}) => {
  await host.setViewportSize({ width: 640, height: 360 });
  await openFromTitle(host, 'Play a friend');
  await button(host, 'Invite a friend').click();
  await expect(host.getByText('It opens on this computer only')).toBeVisible();
  const invitation = await urlIn(host, 'Invitation');
  await expect(host).toHaveURL(invitation);
  // A slip on Back only asks, and a reload after it still finds the room.
  await host.goBack();
  await button(host, 'Cancel').click();
  await expect(host).toHaveURL(invitation);
  await host.reload();
  expect(await urlIn(host, 'Invitation')).toBe(invitation);

  const guest = await context.newPage();
  await guest.setViewportSize({ width: 640, height: 360 });
  await guest.goto(invitation);
  await guest.getByLabel('Your name').fill('Ben');
  const { width } = await button(guest, 'Ready').boundingBox();
  await button(guest, 'Ready').dblclick({ position: { x: width - 12, y: 12 }, delay: 50 });
  await sitDown(host, 'Ana');
  await button(guest, 'Pause').waitFor();
  await guest.goBack();
  await pauseAnd(guest);
  await expect(host.getByText('Ben paused')).toBeVisible();
  await resign(guest);
  for (const page of [host, guest]) {
    await expect(heading(page, 'Ana wins the match')).toBeVisible();
    await button(page, 'Rematch').click();
  }
  await expect(host.locator('dialog')).toHaveCount(0);
  await expect(host.getByText('Matches won: 1 by Ana, 0 by Ben')).toBeVisible();

  await host.goto('about:blank');
  const reopened = await context.newPage();
  await reopened.goto(invitation);
  await expect(reopened.getByRole('region', { name: 'Seat 1' })).toContainText('Your board');

  await guest.goto(invitation.replace(/.$/, (last) => (last === '0' ? '1' : '0')));
  await expect(heading(guest, 'Room not found')).toBeVisible();
});

test('on a static host the entry says how to host a relay, and two play at one keyboard with a face each', async ({
  page,
}) => {
  await page.route('**/relay.json', (route) => route.fulfill({ status: 404, body: 'Not found' }));
  await page.goto('/?p2=friend');
  await expect(page.getByText('npm start -- --host 0.0.0.0')).toBeVisible();
  await button(page, 'Back').click();
  await expect(page.getByText('Playing online needs a relay')).toBeVisible();
  await button(page, 'Play here').click();
  await expect(heading(page, 'Player 1 against Player 2')).toBeAttached();
  const colours = await page
    .locator('.who .face stop:first-child')
    .evaluateAll((stops) => stops.map((stop) => stop.getAttribute('stop-color')));
  expect(new Set(colours).size).toBe(2);
});

test('a page on loopback invites to the address that the relay has on the network', async ({ page }) => {
  const pages = ['http://192.168.1.20:4997/', 'http://10.0.0.5:4997/'];
  await pretendNetwork(page, pages);
  await page.goto('/?p2=friend');
  expect(await urlIn(page, 'Invitation')).toMatch(/^http:\/\/192\.168\.1\.20:4997\/#invite=[\da-f]{32}$/);
  await page.getByLabel('This computer’s address').selectOption(pages[1]);
  expect(await urlIn(page, 'Watching')).toContain(`${pages[1]}#watch=`);
});

/** Does to a page what Chromium does to a tab that has been hidden for a while: it gets no frames and no timers. */
async function hide(page) {
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    for (let timer = setInterval(() => undefined); timer > 0; timer--) clearInterval(timer);
  });
}

test('a hidden host keeps the room and the seat, and a visitor who waits gets the seat that comes free', async ({
  page: host,
  context,
  visit,
}) => {
  await host.goto('/?p2=friend');
  const invitation = await urlIn(host, 'Invitation');
  await expect(host).toHaveURL(invitation);
  await hide(host);
  const chatApp = await context.newPage();
  await chatApp.goto(invitation);
  await expect(chatApp.getByRole('listitem')).toHaveText([/Away/, /You/]);
  const browser = await visit(invitation);
  await expect(heading(browser, 'This room is full')).toBeVisible();
  await chatApp.close();
  await expect(button(browser, 'Ready')).toBeVisible({ timeout: 30_000 });
});

test('a duplicated tab takes the seat from the first, even while no relay can tell it', async ({ visit }) => {
  const first = await visit(`${process.env.MARBLES_URL}?p2=friend`);
  await expect(first).toHaveURL(await urlIn(first, 'Invitation'));
  await first.context().route('**/socket.io/*', (route) => route.abort());
  await first.evaluate(() => void window.open(location.href));
  await expect(first.getByText('This seat was opened in another tab')).toBeVisible();
});

test('old storage loses no key, and a resignation is in both libraries, the viewer and the coach', async ({
  visit,
}) => {
  const host = await visit(`${process.env.MARBLES_URL}?p2=friend&seed=old`);
  const guest = await visit(await urlIn(host, 'Invitation'));
  await sitDown(guest, 'Ben');
  const inLobby = await guest.evaluate(() => ({ ...localStorage }));
  await sitDown(host, 'Ana');
  await playOn([host, guest], 1, 'LL', 1);
  await guest.addInitScript((stored) => Object.assign(localStorage, stored), inLobby);
  await guest.reload();
  await cursorIs(guest, 1, 1);
  await playOn([host, guest], 1, 'RRRR', 5);

  await resign(host);
  await button(guest, 'Ask the coach').click();
  const sentence = 'Ana resigned, so Ben won the match.';
  await expect(guest.getByText(sentence).first()).toBeVisible();
  await expect(guest.locator('.verdict').last()).toContainText(sentence);
  await button(guest, 'To the replay').click();
  await button(guest, 'Take over').click();
  await expect(heading(guest, 'Step out of this room?')).toBeVisible();
  await button(guest, 'Cancel').click();

  await button(host, 'Leave').click();
  await button(host, 'Leave').last().click();
  await button(guest, 'Back').click();
  await expect(guest.getByText('The host has left, so this room is closed.')).toBeVisible();
  await expect(button(guest, 'Rematch')).toHaveCount(0);
  for (const page of [host, guest]) {
    await page.goto(process.env.MARBLES_URL);
    await button(page, 'Replays').click();
    await expect(page.locator('.entry')).toHaveText([/0–0 · Ben won, Ana resigned/]);
  }
});
