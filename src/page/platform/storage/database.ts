// The replay database in IndexedDB: its connection, its transactions, and a signal for when it changes.
import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, type IDBPObjectStore, openDB } from 'idb';

interface Schema extends DBSchema {
  summaries: { key: string; value: object };
  replays: { key: string; value: unknown };
}

const DATABASE = 'lose-your-marble';
const DATABASE_VERSION = 1;
const BOTH = ['summaries', 'replays'] as const;

export type Stores<Mode extends IDBTransactionMode> = {
  [Name in (typeof BOTH)[number]]: IDBPObjectStore<Schema, typeof BOTH, Name, Mode>;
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
    upgrade(database) {
      database.createObjectStore('summaries', { keyPath: 'id' });
      database.createObjectStore('replays');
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
    const transaction = (await connect()).transaction(BOTH, mode);
    const stores = {
      summaries: transaction.objectStore('summaries'),
      replays: transaction.objectStore('replays'),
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
