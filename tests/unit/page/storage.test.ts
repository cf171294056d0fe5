import { readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { LABEL, PROGRESS, REPLAY, SETTINGS } from '../../../src/core/formats/formats';
import { attemptOf } from '../../../src/core/race/attempt';
import { FIRST_OPPONENT } from '../../../src/core/rating/opponent';
import { readLabel } from '../../../src/core/replay/entry';
import { fromDocument } from '../../../src/core/replay/file';
import { firstVisit, give, reload } from './browser-stand-ins';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8'));
const messages = (page) => page.notices.value.map(({ text }) => text);

describe('the library', () => {
  const { indexedDB: stored } = fixture('browser-storage');
  const [oldSummary] = stored.summaries;
  const replay = stored.replays[oldSummary.id];
  const attempt = attemptOf({ record: fromDocument(replay), seat: 1 });
  const summary = { ...oldSummary, ...readLabel(oldSummary), attempt };
  const rewritten = { ...replay, version: REPLAY.version };
  const entry = { id: summary.id, summary: { ...summary, version: LABEL.version }, replay: rewritten };
  const holding = (held, document) =>
    firstVisit({ indexedDB: { summaries: [held], replays: { [held.id]: document } } });

  test('stores an entry of version 1 again in the newest version, with all else as it was', async () => {
    const page = await firstVisit();
    await page.saveReplay(summary, fromDocument(replay));
    expect(await page.loadEverything()).toEqual([entry]);
  });

  test('keeps an entry’s name and star, and never goes back to an earlier state of its match', async () => {
    const page = await holding(oldSummary, replay);
    const record = fromDocument(replay);
    const earlier = { ...record, rounds: [{ ...record.rounds[0], ticks: 1, keys: ['', ''] }] };
    for (const each of [record, earlier]) await page.saveReplay(page.newLabel(summary.id), each);
    expect(await page.listReplays()).toEqual([summary]);
  });

  test('is not said to hold a match while saving fails', async () => {
    const page = await firstVisit();
    const sayAfterSaving = async () => {
      await page.saveReplay(summary, fromDocument(replay));
      return page.unlessSaveFailed('In Replays.');
    };
    const refusing = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('No room', 'QuotaExceededError');
    });
    const whileFull = await sayAfterSaving();
    refusing.mockRestore();
    expect([whileFull, await sayAfterSaving()]).toEqual(['', 'In Replays.']);
  });

  test('lists an entry whose digest is out of date from its replay, which it reads only once', async () => {
    const page = await holding({ ...oldSummary, aids: undefined }, replay);
    expect([await page.listReplays(), messages(page)]).toEqual([[summary], []]);
    const reads = vi.spyOn(IDBObjectStore.prototype, 'get');
    expect([await page.listReplays(), reads.mock.calls]).toEqual([[summary], []]);
    reads.mockRestore();
  });

  test('gives a match that is played further the date of that sitting', async () => {
    const record = fromDocument(replay);
    const page = await firstVisit();
    await page.saveReplay(summary, {
      ...record,
      rounds: [{ ...record.rounds[0], ticks: 1, keys: ['', ''] }],
    });
    await page.saveReplay({ ...page.newLabel(summary.id), savedAt: 7 }, record);
    expect(await page.listReplays()).toMatchObject([{ ...oldSummary, savedAt: 7 }]);
  });

  test('mends a damaged entry when its replay is saved again', async () => {
    const page = await holding({ ...summary, name: 5 }, { ...replay, checksum: 'x' });
    await page.saveReplay(summary, fromDocument(replay));
    expect(await page.loadEverything()).toMatchObject([{ ...entry, summary: oldSummary }]);
  });

  test('goes on over a new connection when its own is lost with no event', async () => {
    const page = await holding(summary, replay);
    const transaction = vi.spyOn(IDBDatabase.prototype, 'transaction');
    await page.listReplays();
    transaction.mock.contexts[0].close();
    expect(await page.saveReplay(page.newLabel('next'), fromDocument(replay))).toBe(true);
    expect([(await page.listReplays()).length, messages(page)]).toEqual([2, []]);
  });

  test('offers to clear only what has no star, name or campaign waiting on it, oldest first', async () => {
    const page = await firstVisit();
    page.progress.update(() => ({ underWay: { easy: 'level' } }));
    const plain = { name: '', starred: false, decided: false };
    const all = [
      { id: 'new' },
      { id: 'star', starred: true },
      { id: 'name', name: 'x' },
      { id: 'level+' },
      { id: 'old' },
    ];
    expect(page.deletableReplays(all.map((each) => ({ ...plain, ...each }))).map(({ id }) => id)).toEqual([
      'old',
      'new',
    ]);
  });

  test('never writes over a replay from a newer version', async () => {
    const newer = { ...replay, version: 99 };
    const page = await holding(summary, newer);
    await page.saveReplay(summary, fromDocument(replay));
    expect((await page.loadEverything()).map((entry) => entry.replay)).toEqual([newer, rewritten]);
  });
});

test('a stash that cannot be read is set aside, with a message', async () => {
  const page = await firstVisit();
  localStorage.setItem('lose-your-marble.stash.x', 'null');
  await page.recoverStashes();
  expect(messages(page)).toEqual([expect.stringContaining('interrupted match')]);
  expect(Object.values(JSON.parse(await page.exportBackup()).setAside)).toEqual(['null']);
});
test('a match that is only stashed is in an export, and is counted once', async () => {
  const stored = fixture('browser-storage');
  const page = await firstVisit(stored);
  const text = await page.exportBackup();
  await page.recoverStashes();
  const all = await page.listReplays();
  const elsewhere = await firstVisit();
  expect((await give(elsewhere, text)).text).toContain(`and ${all.length} replays.`);
  const unordered = (list) => list.map(({ order: _order, version: _version, ...rest }) => rest);
  expect(unordered(await elsewhere.listReplays())).toEqual(unordered(all));
});

describe('the match being set up', () => {
  test('keeps every change and a chosen seed through a reload, with no match started', async () => {
    const page = await firstVisit();
    page.edit({ rows: 9 });
    page.chooseSeed('mine');
    page.spendSeed();
    expect((await reload()).draft.value).toMatchObject({ rows: 9, seed: 'mine' });
  });

  test('draws its seed anew otherwise, as it does for a set-up that release 1 stored', async () => {
    const page = await firstVisit(fixture('browser-storage'));
    const { setup } = page.preferences.value;
    expect(page.draft.value).toEqual({
      ...setup,
      ruleset: 'quick',
      players: [setup.players[0], FIRST_OPPONENT],
      seed: expect.not.stringMatching(`^${setup.seed}$`),
    });
    page.chooseSeed('mine');
    page.drawSeed();
    expect((await reload()).draft.value.seed).not.toBe('mine');
    expect(JSON.parse(localStorage['lose-your-marble.settings']).version).toBe(SETTINGS.version);
  });
});

test('version 2 of the settings opens whole, with Quick as the rule set to play next', async () => {
  const text = readFileSync('tests/fixtures/v2/settings.json', 'utf8');
  const page = await firstVisit();
  localStorage['lose-your-marble.settings'] = text;
  page.prefer({});
  const older = JSON.parse(text).data;
  const data = { ...older, setup: { ...older.setup, ruleset: 'classic' }, ruleset: 'quick', vibration: true };
  expect([page.preferences.value, JSON.parse(localStorage['lose-your-marble.settings'])]).toEqual([
    data,
    { version: SETTINGS.version, data },
  ]);
});

test('an export with version 2 of every part opens whole, and is exported again with nothing lost', async () => {
  const text = readFileSync('tests/fixtures/v2/export.json', 'utf8');
  const page = await firstVisit();
  expect((await give(page, text)).text).toBe('Imported settings, progress and 3 replays.');
  const [before, after] = [text, await page.exportBackup()].map((each) => JSON.parse(each));
  expect(
    [before.settings, before.progress, ...before.replays.map(({ replay }) => replay)].map(
      ({ version }) => version,
    ),
  ).toEqual([2, 2, 2, 2, 2]);
  before.settings.version = SETTINGS.version;
  before.progress.version = PROGRESS.version;
  for (const { replay } of before.replays) replay.version = REPLAY.version;
  expect(after).toMatchObject(before);
});

test('a link to a replay of version 2 opens as its file does', async () => {
  const page = await firstVisit();
  const opened = async (name) => {
    await give(page, readFileSync(`tests/fixtures/v2/${name}`, 'utf8'));
    return page.currentVisit.value.route;
  };
  const { record } = await opened('tuned.link.txt');
  expect(await opened('tuned.json')).toMatchObject({ name: 'replay', record });
  expect(record.rounds).not.toHaveLength(0);
});

test('an export with version 3 of every part opens whole, and is exported again the same', async () => {
  const text = readFileSync('tests/fixtures/v3/export.json', 'utf8');
  const page = await firstVisit();
  await give(page, text);
  expect(JSON.parse(await page.exportBackup())).toEqual(JSON.parse(text));
});

test('a browser that holds version 3 of every part opens whole, with its labels and its journal', async () => {
  const [stored, exported] = ['browser-storage', 'export'].map((name) =>
    JSON.parse(readFileSync(`tests/fixtures/v3/${name}.json`, 'utf8')),
  );
  const page = await firstVisit(stored);
  expect(stored.indexedDB.journal).not.toHaveLength(0);
  expect(JSON.parse(await page.exportBackup())).toEqual(exported);
});
