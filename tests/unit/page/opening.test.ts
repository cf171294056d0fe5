// Files and links, given to the page on any screen.
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { formatAddress } from '../../../src/core/address/address';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { fromDocument } from '../../../src/core/replay/file';
import { fileNameOf } from '../../../src/page/platform/share';
import { firstVisit, give } from './browser-stand-ins';

const text = (name) => readFileSync(`tests/fixtures/v1/${name}`, 'utf8');
const backup = JSON.parse(text('export.json'));
const exported = (change) => JSON.stringify({ ...backup, ...change });

describe('an import', () => {
  test.each([
    [{ format: 'chess' }, /not a Lose Your Marble/],
    [{ version: 2 }, /This export is from a newer version/],
    [{ settings: undefined }, /settings part of this export is damaged/],
    [{ progress: { version: 4, data: {} } }, /progress part of this export is from a newer version/],
    [{ replays: 5 }, /replays part of this export is damaged/],
    [{ replays: JSON.parse(`${'['.repeat(40)}${']'.repeat(40)}`) }, /export is too large/],
  ])('refusal %# changes nothing', async (change, message) => {
    const page = await firstVisit();
    expect(await give(page, exported(change))).toMatchObject({
      kind: 'problem',
      text: expect.stringMatching(message),
    });
    expect([{ ...localStorage }, await page.listReplays()]).toEqual([{}, []]);
  });

  test('counts what it added, what was here and what it cannot read', async () => {
    const page = await firstVisit();
    const [first, second] = backup.replays;
    expect(await give(page, exported({ replays: [first] }))).toMatchObject({
      kind: 'info',
      text: 'Imported settings, progress and 1 replay.',
    });
    const replays = [first, second, null, { ...first, replay: {} }];
    expect(await give(page, exported({ replays }))).toMatchObject({
      kind: 'problem',
      text: expect.stringMatching(/and 1 replay\. 1 was here already\. 2 could not be read\./),
    });
    expect(await page.listReplays()).toHaveLength(2);
  });

  test('shows its progress, and has the lists read again only once', async () => {
    const page = await firstVisit();
    const shares = [];
    page.task.subscribe((task) => shares.push(task?.share));
    await give(page, exported());
    expect([shares, page.replaysRevision.value]).toEqual([[undefined, 0, 0.5, undefined], 1]);
  });

  test('outside Settings only offers the file’s settings, and never takes what was made in the lab', async () => {
    const page = await firstVisit();
    page.prefer({ musicVolume: 3, bench: 'mine' });
    const notice = await give(page, exported(), 'library');
    expect([notice.text, page.preferences.value.musicVolume]).toEqual([
      'Imported progress and 2 replays.',
      3,
    ]);
    notice.actions[0].take();
    expect(page.preferences.value).toMatchObject({ ...backup.settings.data, bench: 'mine' });
  });
});

test('a replay that the library holds under another id is not added again, from a file, a link or an export', async () => {
  const page = await firstVisit();
  const replay = JSON.parse(text('human-match.json'));
  await page.saveReplay(page.newLabel('played-here'), fromDocument(replay));
  const summary = { ...page.newLabel('from-elsewhere'), starred: true };
  for (const given of [
    text('human-match.json'),
    text('human-match.link.txt'),
    exported({ replays: [{ summary, replay }] }),
  ])
    await give(page, given);
  expect(await page.listReplays()).toMatchObject([{ id: 'played-here', starred: true }]);
});

describe.each(['replays', 'settings'])('given in %s', (screen) => {
  const settings = createSettings('a b.', [HUMAN, bot('exact@700')], { wins: 3 });
  const challenge = `https://example.org/${formatAddress(settings)}`;
  const playing = { name: 'play', request: { settings } };

  test.each([
    ['a replay', text('timed.json'), { name: 'replay' }],
    ['a challenge link', challenge, playing],
    ['one in a message', `Fancy a game? <${challenge.replaceAll('&', '&amp;')}>. See you at 5; bye`, playing],
    ['one typed with a space', '?p2=exact@700&wins=3&seed=a b.', playing],
    [
      'a lab link',
      'See http://example.org/?igsh=1#lab=X%203&goal=4 now',
      { name: 'bench', fragment: 'lab=X%203&goal=4' },
    ],
  ])('%s opens', async (_name, given, route) => {
    const page = await firstVisit();
    expect(await give(page, given, screen)).toBeUndefined();
    expect(page.currentVisit.value.route).toMatchObject(route);
  });

  test.each([
    ['?mode=timed', 'practice'],
    ['?p2=idle', 'title'],
    ['?p2=friend', 'friend'],
    ['#experiment=weight', 'lab'],
  ])('leaving %s leads to %s', async (given, name) => {
    const page = await firstVisit();
    await give(page, given, screen);
    page.back();
    expect(page.currentVisit.value.route.name).toBe(name);
  });

  test('a link of another site is called foreign', async () => {
    const notice = await give(await firstVisit(), 'https://example.org/watch?v=1', screen);
    expect(notice.text).toMatch(/not a Lose Your Marble/);
  });
});

test.each([
  ['मेरी जीत / 2', 'मेरी-जीत-2'],
  ['../a\\b:c', '-a-b-c'],
  [`a${'𐐷'.repeat(70)}`, `a${'𐐷'.repeat(59)}`],
])('a download named %s keeps its letters whole', (name, kept) => {
  expect(fileNameOf(name)).toBe(kept);
});

describe('an outside bot', () => {
  const lent = (names) => {
    vi.stubGlobal('location', new URL('http://127.0.0.1:4997/'));
    const answerTo = (url) => (url === 'relay.json' ? { localPort: 5000 } : { bots: names, pages: [] });
    const fetching = vi
      .spyOn(globalThis, 'fetch')
      .mockImplementation(async (url) => Response.json(answerTo(url)));
    onTestFinished(() => fetching.mockRestore());
  };

  test('is looked for when a link names it', async () => {
    const page = await firstVisit();
    lent(['Mine']);
    expect(await give(page, 'http://localhost/?p2=Mine@500', 'title')).toBeUndefined();
    expect(page.currentVisit.value.route.request.settings.players[1]).toMatchObject({
      name: 'Mine',
      stepMs: 500,
    });
  });

  test('keeps its seat in the set-up while it is away', async () => {
    const page = await firstVisit();
    page.seatPlayer(1, { ...bot('idle'), name: 'Mine' });
    page.edit({ rows: 9 });
    expect(page.draft.value.players[1].name).toBe('paper');
    lent(['Mine']);
    await page.findOutsideBots();
    expect(page.draft.value).toMatchObject({ rows: 9, players: [HUMAN, { name: 'Mine' }] });
  });
});

test('a depth cap that was stored for the whole match becomes its bots’ own', async () => {
  const data = { setup: createSettings('old', [bot('exact'), bot('paper')], { depth: 6 }) };
  const localStorage = { 'lose-your-marble.settings': JSON.stringify({ version: 1, data }) };
  const page = await firstVisit({ localStorage, indexedDB: { summaries: [], replays: {} } });
  expect(page.draft.value.players.map(({ depth }) => depth)).toEqual([6, 6]);
});
