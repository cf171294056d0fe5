// The player's record and work, under a wrong clock, full storage and imports.
import { readFileSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PROGRESS } from '../../../src/core/formats/formats';
import { CUT_OFF } from '../../../src/core/match/ending';
import { bot } from '../../../src/core/match/settings';
import { LogBook } from '../../../src/core/progress/logs';
import { rate } from '../../../src/core/rating/estimator';
import { readReplay } from '../../../src/core/replay/read';
import { firstVisit, give, reload } from './browser-stand-ins';

const KEY = 'lose-your-marble.progress';
const NOW = Date.parse('2026-03-14T12:00Z');
const NEXT_YEAR = NOW + 365 * 86_400_000;
const REPLAY_TEXT = readFileSync('tests/fixtures/v2/friends.json', 'utf8');
const { record } = readReplay(REPLAY_TEXT);

const round = (id, at = NOW, ticksAClear = 150) => ({
  id: String(id),
  at,
  clears: 20,
  ticks: 20 * ticksAClear,
  lookTicks: 600,
  keys: 80,
  cleared: 70,
  sent: 25,
  chains: 2,
  result: null,
  ruleset: 'quick',
});
const rounds = (count) => Array.from({ length: count }, (_, index) => round(index));
const idsOf = (logs) => logs.rounds.map(({ id }) => id).join('');
const refuse = () => {
  throw new DOMException('No room', 'QuotaExceededError');
};

let page = null;
beforeEach(async () => {
  page = await firstVisit();
});
afterEach(() => vi.restoreAllMocks());

describe('a clock that was a year ahead', () => {
  test('does not pin the rating, here, after a reload or on another device', async () => {
    const played = [
      ...[0, 1, 2].map((id) => round(id, NEXT_YEAR, 600)),
      ...[3, 4, 5, 6, 7, 8].map((id) => round(id)),
    ];
    for (const each of played) page.progressStore.log({ rounds: [each] });
    const ratings = [page.rating.value, (await reload()).rating.value];
    const file = await (await reload()).exportBackup();
    page = await firstVisit();
    await give(page, file);
    expect([...ratings, page.rating.value]).toEqual(Array(3).fill(rate(played)));
    expect(rate(played).evenMs).toBeLessThan(rate(played.toSorted((a, b) => a.at - b.at)).evenMs / 2);
  });

  test('does not keep a replay on top of later ones, or get those cleared first', async () => {
    const summary = { id: 'old', name: '', starred: false, savedAt: NEXT_YEAR };
    page = await firstVisit({
      indexedDB: { summaries: [summary], replays: { old: JSON.parse(REPLAY_TEXT) } },
    });
    for (const [id, now] of [
      ['wrong', NEXT_YEAR],
      ['right', NOW],
    ]) {
      vi.spyOn(Date, 'now').mockReturnValue(now);
      await page.saveReplay(page.newLabel(id), record);
    }
    expect(page.deletableReplays(await page.listReplays()).map(({ id }) => id)).toEqual([
      'old',
      'wrong',
      'right',
    ]);
  });
});

test.each([
  ['abc', 'abcde', 'abcde'],
  ['abcde', 'ab', 'abcde'],
  ['abx', 'abyz', 'abyzx'],
  ['x', 'ab', 'abx'],
])('the rounds %s, with %s imported, are %s', (ours, theirs, merged) => {
  const book = new LogBook();
  book.add({ rounds: Array.from(ours, (id) => round(id)) });
  book.merge({ matches: {}, dailies: [], rounds: Array.from(theirs, (id) => round(id, NEXT_YEAR)) });
  expect([idsOf(book), book.ratings.at(-1)]).toEqual([merged, rate(book.rounds)]);
});

describe('the logs', () => {
  test('move out of local storage, and a save then writes as much after 5,000 rounds as after none', async () => {
    const writtenAfter = async (count) => {
      const stored = JSON.stringify(PROGRESS.write({ ...page.progress.value, rounds: rounds(count) }));
      page = await firstVisit({ localStorage: { [KEY]: stored }, indexedDB: { summaries: [], replays: {} } });
      const writes = [
        vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem'),
        vi.spyOn(IDBObjectStore.prototype, 'add'),
      ];
      page.progressStore.log({ rounds: [round('new')] });
      await page.loadLogs();
      const written = JSON.stringify(writes.map(({ mock }) => mock.calls));
      vi.restoreAllMocks();
      expect((await reload()).logBook().rounds).toHaveLength(count + 1);
      return written.length;
    };
    expect(await writtenAfter(5000)).toBe(await writtenAfter(0));
  });

  test('wait in local storage while the database is full, and say so if that is full too', async () => {
    vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(refuse);
    const unsavedAfter = async (id) => {
      page.progressStore.log({ rounds: [round(id)] });
      await page.loadLogs();
      return page.logsUnsaved.value;
    };
    expect(await unsavedAfter('a')).toBe(false);
    vi.spyOn(Object.getPrototypeOf(localStorage), 'setItem').mockImplementation(refuse);
    expect(await unsavedAfter('b')).toBe(true);
    vi.restoreAllMocks();
    expect([await unsavedAfter('c'), idsOf((await reload()).logBook())]).toEqual([false, 'abc']);
  });

  test('are not claimed by an import that could not store them', async () => {
    page.progressStore.log({ rounds: rounds(3) });
    const file = await page.exportBackup();
    page = await firstVisit();
    vi.spyOn(IDBObjectStore.prototype, 'add').mockImplementation(refuse);
    expect(await give(page, file)).toMatchObject({
      kind: 'problem',
      text: expect.stringMatching(
        /^Imported settings and 0 replays\. The progress could not be stored whole.*Keep the file/,
      ),
    });
    expect(page.logBook().rounds).toEqual([]);
  });
});

test('an import keeps a typed name before a file’s, whichever side has it', async () => {
  const visitWith = async (typed) => {
    page = await firstVisit();
    await give(page, REPLAY_TEXT);
    if (typed) await page.relabel((await page.listReplays())[0].id, { name: typed, namedByFile: false });
    return page.exportBackup();
  };
  for (const [theirs, ours] of [
    ['Final', ''],
    ['', 'Final'],
  ]) {
    const file = await visitWith(theirs);
    await visitWith(ours);
    await give(page, file);
    expect(await page.listReplays()).toMatchObject([{ name: 'Final' }]);
  }
});

test('a saved online match takes its result from a shorter copy, and never gives it up', async () => {
  const ending = { how: 'abandoned', winner: 2 };
  const shorter = { ...record, rounds: [{ ...record.rounds[0], ticks: 0, over: false, keys: ['', ''] }] };
  for (const copy of [
    { ...record, ending: CUT_OFF },
    { ...shorter, ending },
    record,
    { ...record, ending: CUT_OFF },
  ])
    await page.saveReplay(page.newLabel('match'), copy);
  expect(
    (await page.loadEverything()).map(({ replay }) => readReplay(JSON.stringify(replay)).record),
  ).toEqual([{ ...record, ending }]);
});

test('set-up has the opponent back after Two people, and after a reload there', async () => {
  page.seatPlayer(1, bot('level7@650'));
  page.arrange('people');
  page = await reload();
  page.arrange('right');
  expect([page.draft.value.players[0], page.adapting.value]).toEqual([bot('level7@650'), false]);
});
