// The replay library, in IndexedDB.
import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import * as v from 'valibot';
import type { Label } from '../../core/formats/formats';
import { continues, type MatchRecord } from '../../core/match/record';
import { digestOf, digestSchema, readLabel, type Summary, writeLabel } from '../../core/replay/entry';
import { ReplayError } from '../../core/replay/errors';
import { fromDocument, toDocument } from '../../core/replay/file';
import { notify, notifyOnce } from '../shell/notices';

interface Tables extends DBSchema {
  summaries: { key: string; value: object };
  replays: { key: string; value: unknown };
}

const DATABASE = 'lose-your-marble';
const DATABASE_VERSION = 1;
const BOTH = ['summaries', 'replays'] as const;

/** Goes up at each change, made in this tab or another. */
export const libraryRevision = signal(0);
const otherTabs = new BroadcastChannel(DATABASE);
otherTabs.onmessage = () => libraryRevision.value++;

function changed(): void {
  libraryRevision.value++;
  otherTabs.postMessage(null);
}

let connection: Promise<IDBPDatabase<Tables>> | null = null;

function connect(): Promise<IDBPDatabase<Tables>> {
  connection ??= openDB<Tables>(DATABASE, DATABASE_VERSION, {
    upgrade(database) {
      database.createObjectStore('summaries', { keyPath: 'id' });
      database.createObjectStore('replays');
    },
    // A newer version of the game in another tab must be able to upgrade.
    blocking(_current, _blocked, event) {
      (event.target as IDBDatabase).close();
      connection = null;
    },
    terminated() {
      connection = null;
    },
  });
  return connection;
}

export const newLabel = (id: string): Label => ({ id, name: '', starred: false, savedAt: Date.now() });

async function readSummary(stored: object): Promise<Summary> {
  const label = readLabel(stored);
  const digest = v.is(digestSchema, stored) ? stored : digestOf(fromDocument(await loadDocument(label.id)));
  return { ...digest, ...label };
}

/** Newest first. An entry that cannot be listed is left in place, and exports include its replay. */
export async function listReplays(): Promise<Summary[]> {
  const all = await (await connect()).getAll('summaries');
  const read = await Promise.all(all.map((stored) => readSummary(stored).catch(() => null)));
  const readable = read.filter((summary) => summary !== null);
  if (readable.length < all.length) {
    notifyOnce(
      'Some entries of the replay library are damaged. They are set aside, and Export in Settings includes them.',
    );
  }
  return readable.sort((a, b) => b.savedAt - a.savedAt);
}

/** The stored document, unchecked. */
export const loadDocument = async (id: string): Promise<unknown> => (await connect()).get('replays', id);

export async function loadEverything(): Promise<{ id: string; summary: unknown; replay: unknown }[]> {
  const transaction = (await connect()).transaction(BOTH);
  const ids = await transaction.objectStore('replays').getAllKeys();
  return Promise.all(
    ids.map(async (id) => ({
      id,
      summary: await transaction.objectStore('summaries').get(id),
      replay: await transaction.objectStore('replays').get(id),
    })),
  );
}

export async function relabel(id: string, change: Partial<Pick<Label, 'name' | 'starred'>>): Promise<void> {
  const transaction = (await connect()).transaction('summaries', 'readwrite');
  const stored = await transaction.store.get(id);
  const { version: _old, ...fields }: { version?: number } = stored ?? {};
  const summary = stored && { ...fields, ...writeLabel({ ...readLabel(stored), ...change }) };
  await Promise.all([summary && transaction.store.put(summary), transaction.done]);
  changed();
}

export async function deleteReplay(id: string): Promise<void> {
  const transaction = (await connect()).transaction(BOTH, 'readwrite');
  await Promise.all([...BOTH.map((table) => transaction.objectStore(table).delete(id)), transaction.done]);
  changed();
}

type Entry = { label: Label; record: MatchRecord };

/** Null for one that a newer version wrote, which must be left alone. A missing or damaged one is `otherwise`. */
function readEntry(summary: unknown, replay: unknown, otherwise: Entry): Entry | null {
  try {
    return { record: fromDocument(replay), label: readLabel(summary) };
  } catch (error) {
    return error instanceof ReplayError && error.fault === 'newer' ? null : otherwise;
  }
}

/** A match that went on in two ways, in two tabs or on two devices, has an entry for each, with "+" added to the id. */
export const areKin = (id: string, other: string): boolean => id.split('+')[0] === other.split('+')[0];

/** An entry keeps its name and star, and is replaced only by a later state of its match. */
async function put(label: Label, record: MatchRecord): Promise<void> {
  const document = toDocument(record);
  const transaction = (await connect()).transaction(BOTH, 'readwrite');
  const [summaries, replays] = [transaction.objectStore('summaries'), transaction.objectStore('replays')];
  const write = async (id: string): Promise<void> => {
    const old = readEntry(await summaries.get(id), await replays.get(id), { label, record });
    const alreadyHeld = old !== null && continues(old.record, record);
    if (old === null || !continues(record, old.record)) return alreadyHeld ? undefined : write(`${id}+`);
    const { name, starred, savedAt } = old.label;
    const marks = { name: name || label.name, starred: starred || label.starred };
    const merged = { ...old.label, ...marks, id, savedAt: alreadyHeld ? savedAt : label.savedAt };
    await replays.put(document, id);
    await summaries.put({ ...writeLabel(merged), ...digestOf(record) });
  };
  await Promise.all([write(label.id), transaction.done]);
  changed();
}

const isQuotaError = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

/** If this many removals do not make room, the space went elsewhere and more would be lost for nothing. */
const MAX_EVICTIONS = 20;
let evictionHelps = true;

/** Saves a replay, making room if need be, and returns whether it did. The player is told of any trouble. */
export async function saveReplay(label: Label, record: MatchRecord): Promise<boolean> {
  let evicted = 0;
  try {
    for (;;) {
      try {
        await put(label, record);
        evictionHelps = true;
        return true;
      } catch (error) {
        if (!isQuotaError(error) || !evictionHelps || evicted === MAX_EVICTIONS) throw error;
        const oldest = (await listReplays()).findLast(({ id, starred }) => !starred && !areKin(id, label.id));
        if (oldest === undefined) throw error;
        await deleteReplay(oldest.id);
        evicted++;
      }
    }
  } catch (error) {
    evictionHelps = false;
    notifyOnce(
      `Browser storage is ${isQuotaError(error) ? 'full' : 'blocked'}, so replays are not being saved. You can play on, and download a match from its replay screen.`,
    );
    return false;
  } finally {
    if (evicted > 0) {
      const which =
        evicted === 1 ? 'oldest unstarred replay was' : `${evicted} oldest unstarred replays were`;
      notify(`Storage ran short, so the ${which} removed. Starred replays are always kept.`, 'problem');
    }
  }
}
