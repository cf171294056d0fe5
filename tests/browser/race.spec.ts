import { readFileSync } from 'node:fs';
import { Playback } from '../../src/core/replay/playback';
import { readReplay } from '../../src/core/replay/read';
import { formatFragment } from '../../src/core/replay/url';
import { formatBoard } from '../../src/core/rules/notation';
import { LAN_HOST } from './support/chromium';
import { pretendNetwork } from './support/friends';
import { hurried, playRound, snapshot, untilOver, untilTick } from './support/game';
import { touchHand } from './support/hands';
import { startServer } from './support/serve';
import { button, expect, heading, PHONE, test } from './support/test';

const { record: RACE } = readReplay(readFileSync('tests/fixtures/v3/race.json'));

function boardAt(record, roundIndex, tick) {
  const playback = Playback.of(record, roundIndex);
  playback.seek(tick);
  return formatBoard(playback.round.sides[0].board);
}

/** Headless Chromium on Linux has no share sheet. This one keeps what it is given, and asks for a press as a real one does. */
const addShareSheet = (context) =>
  context.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async (data) => {
      if (!navigator.userActivation.isActive) throw new DOMException('No press', 'NotAllowedError');
      window.shared = data;
    };
  });

const comparison = (page) => page.getByRole('region', { name: 'How it compares' });

test('play, race and share; a clean phone races the link and sends it back', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/?seed=shared&p2=paper@300&ruleset=quick&wins=1&rows=9');
  await hurried(page, () => untilOver(page));
  expect((await snapshot(page)).ghost).toBeNull();
  await button(page, 'Play this seed again').click();
  await expect(page.getByRole('region', { name: 'Ghost' })).toContainText(/Your ghostLost 0–1 in \d:\d\d/);
  await playRound(page);
  await expect(comparison(page)).toContainText(
    /A new best on this seed!.*This attemptWon 1–0.*Your best beforeLost 0–1/,
  );

  await button(page, 'Share').click();
  await expect(page.getByText('This link opens only on this computer')).toBeVisible();
  await page.getByLabel('Your name').fill('<i>Ann</i>');
  await button(page, 'Copy link').click();
  await expect(page.getByText('Link copied')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());

  const profile = await browser.newContext(PHONE);
  await addShareSheet(profile);
  const phone = await profile.newPage();
  await phone.goto(link.replace('127.0.0.1', LAN_HOST));
  await expect(heading(phone, '<i>Ann</i>')).toBeVisible();
  await expect(phone.getByText(/^Won 1–0 in/)).toBeVisible();
  await expect(phone.getByText('Drag a column to slide it')).toBeVisible();
  await button(phone, /^Race/).tap();
  await playRound(phone, await touchHand(phone), 1);
  const { tick, ghost } = await snapshot(phone);
  expect(ghost).toBe(boardAt(readReplay(link).record, 0, tick));
  await hurried(phone, () => untilOver(phone));
  await expect(comparison(phone)).toContainText(
    /<i>Ann<\/i> wins the race.*This attempt.*<i>Ann<\/i>’s ghostWon 1–0/,
  );
  await button(phone, 'Send yours back').tap();
  await phone.getByLabel('Your name').fill('Bo');
  await button(phone, 'Send link').tap();
  const reply = await (await phone.waitForFunction(() => window.shared)).jsonValue();
  await profile.close();
  expect(reply).toEqual({
    text: expect.stringMatching(/^I (lost|won) .* at Lose Your Marble/),
    url: expect.stringMatching(/^http:\/\/marbles\.test:\d+\/\?race=1#replay=/),
  });

  await page.goto(reply.url.replace(LAN_HOST, '127.0.0.1'));
  await expect(button(page, 'Race Bo')).toBeVisible();
  await expect(page.getByText(/^Your best here: Won 1–0/)).toBeVisible();
});

test('Replays groups, finds and compares attempts, and a reload stays where it was', async ({ page }) => {
  await page.goto(`/?round=2&t=10${formatFragment(RACE)}`);
  await expect(page.getByLabel('Timeline')).toHaveValue('600');
  expect((await snapshot(page)).boards[0]).toBe(boardAt(RACE, 1, 600));
  await button(page, 'Play this seed again').click();
  await hurried(page, () => untilTick(page, 100));
  await button(page, 'Pause').click();
  await button(page, 'Quit').click();

  await button(page, 'Replays').click();
  await expect(heading(page, 'misty-comet-12 2 attempts')).toBeVisible();
  await page.getByLabel('Search').fill('ANN');
  await expect(page.getByText('Found 1 of 2 replays.')).toBeVisible();
  await page.getByLabel('Result').selectOption('Unfinished');
  await expect(page.getByText('Found none of 2 replays.')).toBeVisible();
  await button(page, 'Show all').click();

  await button(page, /^You v Paper/).click();
  await button(page, 'Pause').click();
  await page.getByLabel('Timeline').fill('90');
  await expect(page).toHaveURL(/\?round=1&t=1\.5#saved=/);
  const before = await snapshot(page);
  await page.reload();
  await expect(page.getByLabel('Timeline')).toHaveValue('90');
  expect(await snapshot(page)).toEqual(before);

  await button(page, 'Back').click();
  await button(page, 'Side by side').click();
  await expect(page).toHaveURL(/#saved=.*&saved=/);
  await page.reload();
  await button(page, 'Pause').click();
  await page.getByLabel('Timeline').fill(String(RACE.rounds[0].ticks));
  const sent = readReplay(formatFragment(RACE)).played[0].tallies[0].sent;
  await expect(page.getByRole('region', { name: 'Left attempt' })).toContainText('It stopped early');
  await expect(page.getByRole('region', { name: 'Right attempt' })).toContainText(
    `Marbles sent${sent}It won this round at 0:20.`,
  );
});

test('every link uses the address that others can reach', async ({ page, context, request }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = async (name) => {
    await page.evaluate(() => navigator.clipboard.writeText(''));
    await expect(page.getByText('only on this computer')).toHaveCount(0);
    await button(page, name).click();
    await expect(page.getByText(/ink copied/)).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  const { address, stop } = await startServer('--url', 'https://example.org/marbles');
  try {
    expect(await (await request.get(address)).text()).toContain(
      'content="https://example.org/marbles/preview.jpg"',
    );
    expect((await request.get(`${address}preview.jpg`)).headers()['content-type']).toBe('image/jpeg');
    await page.goto(`${address}?round=2&t=10${formatFragment(RACE)}`);
    await button(page, 'Share').click();
    await page
      .getByRole('group', { name: 'The link opens' })
      .getByRole('button', { name: 'This moment' })
      .click();
    expect(await copied('Copy link')).toBe(
      `https://example.org/marbles/?round=2&t=10${formatFragment(RACE)}`,
    );
    await page.goto(`${address}?p2=friend`);
    await expect(page.getByLabel('Invitation link')).toHaveValue(
      /^https:\/\/example\.org\/marbles\/#invite=/,
    );
  } finally {
    await stop();
  }
  await page.goto('/#experiment=depth&values=1&p1=paper&boards=opening');
  await expect(page.getByText('This link opens only on this computer')).toBeVisible();
  await pretendNetwork(page, ['http://192.168.1.20:4997/']);
  await page.reload();
  expect(await copied('Copy link')).toMatch(/^http:\/\/192\.168\.1\.20:4997\/#experiment=/);
});

test('over plain HTTP a clip is made, cancelled and saved, and it decodes as ten seconds of moving boards', async ({
  page,
  baseURL,
}) => {
  const scripts = [];
  page.on('request', (sent) => scripts.push(sent.url()));
  await page.goto(`${baseURL.replace('127.0.0.1', LAN_HOST)}?round=2&t=10${formatFragment(RACE)}`);
  await button(page, 'Share').click();
  expect([await page.evaluate(() => isSecureContext), scripts.join()]).toEqual([
    false,
    expect.not.stringContaining('make-clip'),
  ]);
  await button(page, 'Save a clip').click();
  await page.waitForFunction(() => document.querySelector('dialog progress')?.value > 0);
  await button(page, 'Cancel').click();
  await expect(page.getByLabel('Making the clip')).toHaveCount(0);
  let downloads = 0;
  page.on('download', () => downloads++);
  await button(page, 'Knock-out').click();
  const [download] = await Promise.all([
    page.waitForEvent('download', { timeout: 150_000 }),
    button(page, 'Save a clip').click(),
  ]);
  const bytes = readFileSync(await download.path());
  expect([downloads, download.suggestedFilename()]).toEqual([1, 'marbles-misty-comet-12.gif']);
  expect(bytes.length).toBeLessThan(5_000_000);
  await button(page, 'Close').click();
  await button(page, 'Play').click();
  await untilTick(page, 610);

  // The browser's own decoder reads the file. It exists only in a secure context.
  await page.goto('/?rows=6');
  const frames = await page.evaluate(async (base64) => {
    const data = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    const decoder = new ImageDecoder({ data, type: 'image/gif' });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const pen = new OffscreenCanvas(119, 130).getContext('2d', { willReadFrequently: true });
    const frames = [];
    for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      pen.drawImage(image, 0, 0, 119, 130);
      const pixels = new Uint32Array(pen.getImageData(0, 0, 119, 130).data.buffer);
      frames.push({
        ms: image.duration / 1000,
        colours: new Set(pixels).size,
        sum: pixels.reduce((a, b) => a + b),
      });
      image.close();
    }
    return frames;
  }, bytes.toString('base64'));
  expect(frames.reduce((sum, { ms }) => sum + ms, 0)).toBe(10_000);
  expect(Math.min(...frames.map(({ colours }) => colours))).toBeGreaterThan(100);
  expect(new Set(frames.map(({ sum }) => sum)).size).toBeGreaterThan(100);
});
