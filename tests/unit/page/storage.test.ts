import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fromDocument } from '../../../src/core/replay/file';
import { firstVisit } from './browser-stand-ins';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/v1/${name}.json`, 'utf8'));
const messages = (page) => page.notices.value.map(({ text }) => text);

describe('the library', () => {
  const { indexedDB: stored } = fixture('browser-storage');
  const [summary] = stored.summaries;
  const replay = stored.replays[summary.id];
  const holding = (entry, document) =>
    firstVisit({ indexedDB: { summaries: [entry], replays: { [entry.id]: document } } });

  test('stores an entry as release 1 did', async () => {
    const page = await firstVisit();
    await page.saveReplay(summary, fromDocument(replay));
    expect(JSON.stringify(await page.loadEverything())).toBe(
      JSON.stringify([{ id: summary.id, summary, replay }]),
    );
  });

  test('keeps an entry’s name and star, and never goes back to an earlier state of its match', async () => {
    const page = await holding(summary, replay);
    const record = fromDocument(replay);
    const earlier = { ...record, rounds: [{ ...record.rounds[0], ticks: 1, keys: ['', ''] }] };
    for (const each of [record, earlier]) await page.saveReplay(page.newLabel(summary.id), each);
    expect(await page.listReplays()).toEqual([summary]);
  });

  test('lists an entry whose digest is out of date, from its replay', async () => {
    const page = await holding({ ...summary, aids: undefined }, replay);
    expect([await page.listReplays(), messages(page)]).toEqual([[summary], []]);
  });

  test('gives a match that is played further the date of that sitting', async () => {
    const record = fromDocument(replay);
    const page = await firstVisit();
    await page.saveReplay(summary, {
      ...record,
      rounds: [{ ...record.rounds[0], ticks: 1, keys: ['', ''] }],
    });
    await page.saveReplay({ ...page.newLabel(summary.id), savedAt: 7 }, record);
    expect(await page.listReplays()).toEqual([{ ...summary, savedAt: 7 }]);
  });

  test('mends a damaged entry when its replay is saved again', async () => {
    const page = await holding({ ...summary, name: 5 }, { ...replay, checksum: 'x' });
    await page.saveReplay(summary, fromDocument(replay));
    expect(await page.loadEverything()).toEqual([{ id: summary.id, summary, replay }]);
  });

  test('never writes over a replay from a newer version', async () => {
    const newer = { ...replay, version: 99 };
    const page = await holding(summary, newer);
    await page.saveReplay(summary, fromDocument(replay));
    expect((await page.loadEverything()).map((entry) => entry.replay)).toEqual([newer, replay]);
  });
});

test('a stash that cannot be read is set aside, with a message', async () => {
  const page = await firstVisit();
  localStorage.setItem('lose-your-marble.stash.x', 'null');
  await page.recoverStashes();
  expect(messages(page)).toEqual([expect.stringContaining('interrupted match')]);
  expect(Object.values(JSON.parse(await page.exportBackup()).setAside)).toEqual(['null']);
});
