// What the page's modules need of a browser, so that their logic runs here. The browser tests use the real things.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';

vi.stubGlobal('addEventListener', () => undefined);
vi.stubGlobal('navigator', {});
vi.stubGlobal('document', {});

vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
vi.stubGlobal(
  'BroadcastChannel',
  class {
    postMessage() {}
  },
);

/** As in a browser, the items are its only enumerable properties. */
class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** The page's modules as they were last loaded. */
export const loaded = { page: null };

/** Loads the page's modules anew, on the storage that is there. */
export async function reload() {
  await loaded.page?.loadLogs();
  vi.resetModules();
  const modules = await Promise.all([
    import('../../../src/page/platform/input/command-router'),
    import('../../../src/page/screens/campaign/resume'),
    import('../../../src/page/screens/match/play-now'),
    import('../../../src/page/platform/outside-bots/roster'),
    import('../../../src/page/screens/match/modes'),
    import('../../../src/page/screens/match/follow-up'),
    import('../../../src/page/screens/race/offer'),
    import('../../../src/page/screens/race/replay-again'),
    import('../../../src/page/platform/storage/attempts'),
    import('../../../src/page/screens/match/counting-status'),
    import('../../../src/page/platform/notices'),
    import('../../../src/page/screens/setup/draft'),
    import('../../../src/page/platform/navigation/route-stack'),
    import('../../../src/page/platform/navigation/open'),
    import('../../../src/page/platform/storage/database'),
    import('../../../src/page/platform/storage/export'),
    import('../../../src/page/platform/storage/storage-full'),
    import('../../../src/page/platform/storage/save'),
    import('../../../src/page/platform/storage/replays'),
    import('../../../src/page/platform/storage/preferences'),
    import('../../../src/page/platform/storage/progress'),
    import('../../../src/page/platform/storage/logs'),
    import('../../../src/page/platform/storage/stash'),
  ]);
  loaded.page = Object.assign({}, ...modules);
  await loaded.page.loadLogs();
  return loaded.page;
}

/** A new browser profile, empty or as a fixture has it. */
export async function firstVisit(stored = { localStorage: {}, indexedDB: { summaries: [], replays: {} } }) {
  // The last page finishes its work first, or it would do that in the new profile.
  await loaded.page?.loadLogs();
  loaded.page = null;
  vi.stubGlobal('localStorage', Object.assign(new Storage(), stored.localStorage));
  vi.stubGlobal('indexedDB', new IDBFactory());
  // The journal came with version 2 of the database.
  const { journal } = stored.indexedDB;
  const database = await openDB('lose-your-marble', journal ? 2 : 1, {
    upgrade(fresh) {
      const [summaries, replays] = [
        fresh.createObjectStore('summaries', { keyPath: 'id' }),
        fresh.createObjectStore('replays'),
      ];
      for (const summary of stored.indexedDB.summaries) summaries.put(summary);
      for (const [id, replay] of Object.entries(stored.indexedDB.replays)) replays.put(replay, id);
      if (!journal) return;
      const entries = fresh.createObjectStore('journal', { autoIncrement: true });
      for (const entry of journal) entries.put(entry);
      for (const field of ['order', 'savedAt']) summaries.createIndex(field, field);
    },
  });
  database.close();
  return reload();
}

/** Gives the page a file on one of its screens, and returns the notice that follows. */
export async function give(page, text, screen = 'settings') {
  page.openFromTitle({ name: screen });
  page.notices.value = [];
  await page.openAnything(new File([text], 'given.json'));
  return page.notices.value.at(-1);
}
