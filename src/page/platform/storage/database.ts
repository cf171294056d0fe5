// The database in IndexedDB: its connection, its transactions, and a signal for when its replays change.
import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

interface Schema extends DBSchema {
  summaries: {
    key: string;
    value: object;
    indexes: Record<(typeof ORDERED_BY)[number], number> & { seed: string };
  };
  replays: { key: string; value: unknown };
  journal: { key: number; value: unknown };
}

const DATABASE = 'lose-your-marble';
const DATABASE_VERSION = 3;
const STORES = ['summaries', 'replays', 'journal'] as const;
/** A label of version 1 has no `order`, and its `savedAt` stands in for that. */
export const ORDERED_BY = ['order', 'savedAt'] as const;

export type Stores<Mode extends IDBTransactionMode> = {
  [Name in (typeof STORES)[number]]: IDBPObjectStore<Schema, typeof STORES, Name, Mode>;
};

/** A counter that goes up whenever the saved replays change, in this tab or another. */
export const replaysRevision = signal(0);
const otherTabs = new BroadcastChannel(DATABASE);
otherTabs.onmessage = () => replaysRevision.value++;

/**
 * Tells every tab that the saved replays have changed. Each open list then reads them all again, so call this once
 * after a batch of changes.
 */
export function notifyReplaysChanged(): void {
  replaysRevision.value++;
  otherTabs.postMessage(null);
}

export const isFull = (error: unknown): boolean =>
  error instanceof DOMException && error.name === 'QuotaExceededError';

let connection: Promise<IDBPDatabase<Schema>> | null = null;

function disconnect(): void {
  connection?.then(
    (database) => database.close(),
    () => undefined,
  );
  connection = null;
}

function connect(): Promise<IDBPDatabase<Schema>> {
  connection ??= openDB<Schema>(DATABASE, DATABASE_VERSION, {
    upgrade(database, oldVersion, _newVersion, transaction) {
      if (oldVersion < 1) {
        database.createObjectStore('summaries', { keyPath: 'id' });
        database.createObjectStore('replays');
      }
      const summaries = transaction.objectStore('summaries');
      if (oldVersion < 2) {
        database.createObjectStore('journal', { autoIncrement: true });
        for (const field of ORDERED_BY) summaries.createIndex(field, field);
      }
      summaries.createIndex('seed', 'seed');
    },
    // Close the connection when a newer version of the game, in another tab, needs to upgrade the database.
    blocking: disconnect,
  });
  return connection;
}

/**
 * Runs `work` in one transaction. Safari can lose a connection without any event, so a failure is retried once on a new
 * connection, unless storage is full.
 */
export async function transact<Mode extends IDBTransactionMode, Result>(
  mode: Mode,
  work: (stores: Stores<Mode>) => Promise<Result>,
): Promise<Result> {
  const attempt = async (): Promise<Result> => {
    const transaction = (await connect()).transaction(STORES, mode);
    const stores = {
      summaries: transaction.objectStore('summaries'),
      replays: transaction.objectStore('replays'),
      journal: transaction.objectStore('journal'),
    };
    const [result] = await Promise.all([work(stores), transaction.done]).catch((error: unknown) => {
      // The transaction has the real cause. Its requests only say that they were aborted.
      throw transaction.error ?? error;
    });
    return result;
  };
  return attempt().catch((error: unknown) => {
    if (isFull(error)) throw error;
    disconnect();
    return attempt();
  });
}
