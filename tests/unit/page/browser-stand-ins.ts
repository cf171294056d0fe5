// What the page's modules need of a browser, so that their logic runs here. The browser tests use the real things.
import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { openDB } from 'idb';
import { vi } from 'vitest';

vi.stubGlobal('addEventListener', () => undefined);
vi.stubGlobal('navigator', {});
vi.stubGlobal('location', { search: '', hash: '' });
vi.stubGlobal('history', { state: 'away' });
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

/** Loads the page's modules anew, on the storage that is there. */
export async function reload() {
  vi.resetModules();
  const modules = await Promise.all([
    import('../../../src/page/campaign/resume'),
    import('../../../src/page/menus/quick-play'),
    import('../../../src/page/outside/roster'),
    import('../../../src/page/play/modes'),
    import('../../../src/page/storage/catch-up'),
    import('../../../src/page/shell/notices'),
    import('../../../src/page/setup/draft'),
    import('../../../src/page/shell/navigation'),
    import('../../../src/page/shell/open'),
    import('../../../src/page/storage/database'),
    import('../../../src/page/storage/export'),
    import('../../../src/page/storage/room'),
    import('../../../src/page/storage/save'),
    import('../../../src/page/storage/library'),
    import('../../../src/page/storage/preferences'),
    import('../../../src/page/storage/progress'),
    import('../../../src/page/storage/stash'),
  ]);
  return Object.assign({}, ...modules);
}

/** A new browser profile, empty or as a fixture has it. */
export async function firstVisit(stored = { localStorage: {}, indexedDB: { summaries: [], replays: {} } }) {
  vi.stubGlobal('localStorage', Object.assign(new Storage(), stored.localStorage));
  vi.stubGlobal('indexedDB', new IDBFactory());
  const database = await openDB('lose-your-marble', 1, {
    upgrade(fresh) {
      const [summaries, replays] = [
        fresh.createObjectStore('summaries', { keyPath: 'id' }),
        fresh.createObjectStore('replays'),
      ];
      for (const summary of stored.indexedDB.summaries) summaries.put(summary);
      for (const [id, replay] of Object.entries(stored.indexedDB.replays)) replays.put(replay, id);
    },
  });
  database.close();
  return reload();
}

/** Gives the page a file on one of its screens, and returns the notice that follows. */
export async function give(page, text, screen = 'settings') {
  page.showRoute({ name: screen });
  page.notices.value = [];
  await page.openAnything(new File([text], 'given.json'));
  return page.notices.value.at(-1);
}
