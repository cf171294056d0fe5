// A rehearsal of the next release: each format gains a field, the rules a version, and version 1 must still open.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test, vi } from 'vitest';
import { formatBackup, parseBackup } from '../../../src/core/formats/backup';
import { createRecord } from '../../../src/core/match/record';
import { startMatch } from '../../../src/core/match/start';
import { formatReplay, toDocument } from '../../../src/core/replay/file';
import { formatFragment } from '../../../src/core/replay/link';
import { Playback } from '../../../src/core/replay/playback';
import { readReplay } from '../../../src/core/replay/read';
import { firstVisit, give, reload } from '../page/browser-stand-ins';
import { builtIn } from '../support/rounds';

vi.mock('../../../src/core/formats/formats', async (original) => {
  const [v, v1, v2, { upgraded }, released] = await Promise.all([
    import('valibot'),
    import('../../../src/core/formats/v1'),
    import('../../../src/core/formats/v2'),
    import('../../../src/core/formats/format'),
    original(),
  ]);
  const withMotto = ([name, format]) => {
    const schema = v.object({
      ...{ ...v1, ...v2 }[name.toLowerCase()].entries,
      motto: v.optional(v.string(), 'none'),
    });
    return [name, upgraded(format, schema, (old) => ({ ...old, motto: 'none' }))];
  };
  return Object.fromEntries(Object.entries(released).map(withMotto));
});
vi.mock('../../../src/core/rules/round', async (original) => ({ ...(await original()), RULES_VERSION: 2 }));

const fixture = (name) => readFileSync(`tests/fixtures/v1/${name}`, 'utf8');
const REPLAYS = readdirSync('tests/fixtures/v1').filter((name) => !/export|storage|link/.test(name));
const { record } = readReplay(fixture('taken-over-and-quit.json'));

describe('the replay file and link', () => {
  test.each(REPLAYS)('%s opens with the new field, and is written again as version 1', (name) => {
    const opened = readReplay(fixture(name)).record;
    expect(opened.motto).toBe('none');
    expect(formatReplay(opened)).toBe(fixture(name));
  });

  test('so does a link', () => {
    const opened = readReplay(fixture('human-match.link.txt')).record;
    expect(opened.motto).toBe('none');
    expect(fixture('human-match.link.txt')).toContain(formatFragment(opened));
  });

  test('a match that uses the field is written as the next version, and comes back whole', () => {
    const used = { ...record, motto: 'Roll on' };
    expect(toDocument(used).version).toBe(3);
    expect([formatReplay(used), formatFragment(used)].map((text) => readReplay(text).record)).toEqual([
      used,
      used,
    ]);
  });

  test('an edit shows in either version', () => {
    expect(() => readReplay(fixture('timed.json').replace('"depth": 15', '"depth": 14'))).toThrow(/checksum/);
    expect(() => readReplay(formatReplay({ ...record, motto: 'Roll on' }).replace('Roll', 'Rock'))).toThrow(
      /checksum/,
    );
  });

  test('an old match keeps its rules when it is watched, resumed or taken over, and a new one has the new', () => {
    const goneOn = ['resumed', 'branched'].map((kind) =>
      startMatch({ kind, record, roundIndex: 0, tick: 50, players: record.settings.players }, builtIn),
    );
    expect(goneOn.map((match) => toDocument(match.record()).rules)).toEqual([1, 1]);
    expect(
      [Playback.of(record, 0), ...goneOn.map(({ live }) => live)].map(({ round }) => round.rules),
    ).toEqual([1, 1, 1]);
    const fresh = startMatch({ kind: 'fresh', settings: record.settings }, builtIn);
    expect([
      fresh.live.round.rules,
      toDocument(fresh.record()).rules,
      createRecord(record.settings).rules,
    ]).toEqual([2, 2, 2]);
  });
});

describe('what a browser keeps', () => {
  const stored = JSON.parse(fixture('browser-storage.json'));

  test.each([
    ['settings', 'preferences', 3],
    ['progress', 'progress', 3],
  ])('%s open with the new field, and stay version 1 until it is used', async (name, store, next) => {
    const key = `lose-your-marble.${name}`;
    const page = await firstVisit(stored);
    expect(page[store].value).toMatchObject({ ...JSON.parse(stored.localStorage[key]).data, motto: 'none' });
    page[store].update(() => ({}));
    expect(localStorage[key]).toBe(stored.localStorage[key]);
    page[store].update(() => ({ motto: 'Roll on' }));
    expect(JSON.parse(localStorage[key]).version).toBe(next);
    expect((await reload())[store].value).toEqual(page[store].value);
    expect(page.notices.value).toEqual([]);
  });

  test('the library and a stashed match open with the new field, beside an entry that uses it', async () => {
    const page = await firstVisit(stored);
    const byId = (a, b) => a.id.localeCompare(b.id);
    expect((await page.listReplays()).sort(byId)).toEqual(
      stored.indexedDB.summaries.map((summary) => ({ ...summary, motto: 'none' })),
    );
    await page.recoverStashes();
    await page.saveReplay({ ...page.newLabel('z'), motto: 'Roll on' }, record);
    expect((await page.listReplays()).sort(byId).map(({ motto, ticks }) => [motto, ticks])).toEqual([
      ['none', 3500],
      ['none', 621],
      ['none', 2288],
      ['Roll on', 3500],
    ]);
    expect((await page.loadEverything()).map(({ summary }) => summary.version)).toEqual([
      undefined,
      undefined,
      undefined,
      2,
    ]);
    expect(page.notices.value).toEqual([]);
  });

  test('an entry that is relabelled is written in the version that it then needs', async () => {
    const page = await firstVisit(stored);
    const [summary] = stored.indexedDB.summaries;
    await page.relabel(summary.id, { motto: 'Roll on' });
    expect((await page.loadEverything())[0].summary).toEqual({ ...summary, motto: 'Roll on', version: 2 });
    await page.relabel(summary.id, { motto: 'none' });
    expect((await page.loadEverything())[0].summary.version).toBeUndefined();
  });
});

test('an export opens with the new field in every part, and stays version 1 until it is used', async () => {
  const text = fixture('export.json');
  const backup = parseBackup(text);
  expect([backup.motto, backup.settings.motto, backup.progress.motto]).toEqual(['none', 'none', 'none']);
  const used = formatBackup({ ...backup, motto: 'Roll on' });
  expect([JSON.parse(used).version, parseBackup(used).motto]).toEqual([2, 'Roll on']);
  const page = await firstVisit();
  expect((await give(page, text)).text).toMatch(/and 2 replays\.$/);
  expect(JSON.parse(await page.exportBackup())).toMatchObject(JSON.parse(text));
});
