// Stores the progress logs, which are too long for local storage. They are a journal in IndexedDB that is only ever
// added to, so a save costs the same however much has been played.
//
// A closing page cannot wait for IndexedDB. So a new entry first goes into the progress in local storage, and is moved
// from there. The same move takes over the whole logs of a version of the game that kept them there.

import { computed, signal } from '@preact/signals';
import { open } from '../../../core/formats/format';
import { JOURNAL_ENTRY, type Progress } from '../../../core/formats/formats';
import { countEntries, LogBook, type Logs, withEntries } from '../../../core/progress/logs';
import { rankOf } from '../../../core/progress/rank';
import type { ProgressStore } from '../../../core/progress/store';
import { type Rating, ratingUnder } from '../../../core/rating/estimator';
import type { Ruleset } from '../../../core/rules/ruleset';
import { notifyOnce } from '../notices';
import { transact } from './database';
import { progress } from './progress';

/** A frozen tab of an older version can hold the database up for any time. */
const LONGEST_WAIT_MS = 2000;

/** The book is changed in place, so each change puts it in a new wrapper for the signal to notice. */
const current = signal({ book: new LogBook() });
/** The key of the last journal entry that is in the book. */
let readUpTo = 0;
let queue: Promise<unknown> = Promise.resolve();
const otherTabs = new BroadcastChannel('lose-your-marble.logs');

/** False in the page's first moments, when the player still seems to have no rating and no rank. */
export const logsLoaded = signal(false);

export const logBook = (): LogBook => current.value.book;

/** The player's rating, or null until one of their rounds has been rated. */
export const rating = computed(() => logBook().ratings.at(-1) ?? null);

/** What that rating says of the player's skill under a rule set. */
export const ratingFor = (ruleset: Ruleset): Rating | null =>
  rating.value && ratingUnder(rating.value, ruleset);

export const rank = computed(() => rankOf({ won: progress.value.won, matches: logBook().matches }));

/** Whether the latest entries could be stored nowhere, so that they will go when the page is closed. */
export const logsUnsaved = signal(false);

export const wholeProgress = (): Progress => ({ ...progress.value, ...logBook().logs });

/** Runs the work on the journal one piece at a time, which keeps its entries in order. */
function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const done = queue.then(work);
  queue = done.catch(() => undefined);
  return done;
}

async function readJournal(): Promise<void> {
  const range = IDBKeyRange.lowerBound(readUpTo, true);
  const [keys, entries] = await transact('readonly', ({ journal }) =>
    Promise.all([journal.getAllKeys(range), journal.getAll(range)]),
  );
  // The first entries must come before any that this page has made meanwhile, which are all still in local storage.
  const book = readUpTo === 0 ? new LogBook() : current.peek().book;
  for (const stored of entries) {
    const opened = open(JOURNAL_ENTRY, stored);
    if (typeof opened === 'string')
      notifyOnce(
        'Part of your saved progress cannot be read by this version of the game. It is left as it is.',
      );
    else if (opened.value.imported) book.merge(opened.value);
    else book.add(opened.value);
  }
  book.add(progress.peek());
  readUpTo = keys.at(-1) ?? readUpTo;
  current.value = { book };
}

async function appendToJournal(logs: Logs, imported: boolean): Promise<void> {
  const entry = JOURNAL_ENTRY.write({ ...logs, imported });
  await transact('readwrite', ({ journal }) => journal.add(entry));
  otherTabs.postMessage(null);
  await readJournal();
}

/** The entries of `logs` that are not among `moved`. */
function without(logs: Logs, moved: Logs): Logs {
  const gone = new Set([...moved.rounds, ...moved.dailies].map((entry) => JSON.stringify(entry)));
  const stays = (entry: object): boolean => !gone.has(JSON.stringify(entry));
  return {
    matches: Object.fromEntries(
      Object.entries(logs.matches).filter(([id]) => !Object.hasOwn(moved.matches, id)),
    ),
    rounds: logs.rounds.filter(stays),
    dailies: logs.dailies.filter(stays),
  };
}

async function moveToJournal(): Promise<void> {
  const waiting = progress.peek();
  try {
    if (countEntries(waiting) === 0) return;
    await appendToJournal(waiting, false);
    progress.update((latest) => without(latest, waiting));
    logsUnsaved.value = false;
  } catch {
    // The entries stay in local storage, and are moved with the next.
    logsUnsaved.value = !progress.isSaved;
  }
}

/** Reads what is new in storage, and moves what is waiting. The page calls it as it starts. */
export function loadLogs(): Promise<void> {
  return inTurn(async () => {
    await readJournal().catch(() => add(progress.peek()));
    logsLoaded.value = true;
    await moveToJournal();
  });
}

/** Runs an action that needs the player's rating. In the page's first moments, that waits for the logs to be read. */
export function withLogs(action: () => void): void {
  if (logsLoaded.peek()) action();
  else
    void Promise.race([queue, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]).then(action);
}

otherTabs.onmessage = () => inTurn(readJournal).catch(() => undefined);

function add(entries: Partial<Logs>): boolean {
  const { book } = current.peek();
  const changed = book.add(entries);
  if (changed) current.value = { book };
  return changed;
}

export const progressStore: ProgressStore = {
  update: (change) => progress.update(change),
  log(entries) {
    if (!add(entries)) return;
    progress.update((latest) => withEntries(latest, entries));
    void inTurn(moveToJournal);
  },
};

/** Merges in the logs of an export. If they cannot be stored, it throws and changes nothing. */
export const importLogs = (logs: Logs): Promise<void> =>
  inTurn(async () => {
    await moveToJournal();
    const trial = new LogBook();
    trial.add(logBook());
    if (trial.add(logs)) await appendToJournal(logs, true);
  });
