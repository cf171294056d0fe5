// Reads and writes the saved replays. Nothing here deletes a replay unless it is told to.

import * as v from 'valibot';
import { addToGroup, groupBy } from '../../../core/common/groups';
import { InputError } from '../../../core/common/input-error';
import type { Label } from '../../../core/formats/formats';
import { firmerEnding } from '../../../core/match/ending';
import { continues, type MatchRecord, ticksOf, withName } from '../../../core/match/record';
import { soleHumanOf } from '../../../core/race/attempt';
import { digestOf, digestSchema, readLabel, type Summary, writeLabel } from '../../../core/replay/entry';
import { ReplayError } from '../../../core/replay/errors';
import { fromDocument, toDocument } from '../../../core/replay/file';
import { verifyReplay } from '../../../core/replay/verify';
import { notifyOnce } from '../notices';
import { notifyReplaysChanged, ORDERED_BY, type Stores, transact } from './database';

export function newLabel(id: string): Label {
  const now = Date.now();
  return { id, name: '', namedByFile: false, starred: false, savedAt: now, order: now };
}

/** Stores digests that had to be rebuilt, so that the next list need not read their replays again. */
const storeDigests = (digests: ReadonlyMap<string, object>): Promise<unknown> =>
  transact('readwrite', ({ summaries }) =>
    Promise.all(
      Array.from(digests, async ([id, digest]) => {
        const stored = await summaries.get(id);
        if (stored && !v.is(digestSchema, stored)) await summaries.put({ ...stored, ...digest });
      }),
    ),
  );

/**
 * Lists the saved replays, or only those of one seed, newest first. A damaged entry is left out but not deleted, and
 * exports still include it.
 */
export async function listReplays(seed?: string): Promise<Summary[]> {
  const all = await transact('readonly', ({ summaries }) =>
    seed === undefined ? summaries.getAll() : summaries.index('seed').getAll(seed),
  );
  const rebuilt = new Map<string, object>();
  const readSummary = async (stored: object): Promise<Summary> => {
    const label = readLabel(stored);
    if (v.is(digestSchema, stored)) return { ...stored, ...label };
    const digest = digestOf(fromDocument(await loadDocument(label.id)));
    rebuilt.set(label.id, digest);
    return { ...digest, ...label };
  };
  const read = await Promise.all(all.map((stored) => readSummary(stored).catch(() => null)));
  // A database that is full refuses this, which costs only time.
  if (rebuilt.size > 0) await storeDigests(rebuilt).catch(() => undefined);
  const readable = read.filter((summary) => summary !== null);
  if (readable.length < all.length) {
    notifyOnce(
      'Some entries of the replay library are damaged. They are set aside, and Export in Settings includes them.',
    );
  }
  return readable.sort((a, b) => b.order - a.order);
}

/** Loads a replay's document as it is stored, without validating it. */
export const loadDocument = (id: string): Promise<unknown> =>
  transact('readonly', ({ replays }) => replays.get(id));

/** Loads a saved replay, and plays it through to check it. Throws an InputError if it is missing or damaged. */
export async function loadReplay(id: string): Promise<MatchRecord> {
  const document = await loadDocument(id);
  if (document === undefined)
    throw new InputError(
      'That replay is not saved in this browser. To send a replay to someone else, use its Share button',
    );
  const record = fromDocument(document);
  verifyReplay(record);
  return record;
}

/** A saved replay as it is stored and exported. It has not been validated. */
export interface StoredEntry {
  id: string;
  summary: unknown;
  replay: unknown;
}

export const loadEverything = (): Promise<StoredEntry[]> =>
  transact('readonly', async ({ summaries, replays }) => {
    const load = async (id: string): Promise<StoredEntry> => ({
      id,
      summary: await summaries.get(id),
      replay: await replays.get(id),
    });
    return Promise.all((await replays.getAllKeys()).map(load));
  });

export async function relabel(
  id: string,
  change: Partial<Pick<Label, 'name' | 'namedByFile' | 'starred'>>,
): Promise<void> {
  await transact('readwrite', async ({ summaries }) => {
    const stored = await summaries.get(id);

    if (stored) await summaries.put({ ...stored, ...writeLabel({ ...readLabel(stored), ...change }) });
  });
  notifyReplaysChanged();
}

export async function deleteReplays(ids: readonly string[]): Promise<void> {
  await transact('readwrite', ({ summaries, replays }) =>
    Promise.all(ids.flatMap((id) => [summaries.delete(id), replays.delete(id)])),
  );
  notifyReplaysChanged();
}

export type Entry = { label: Label; record: MatchRecord };

/**
 * Reads a stored entry. Returns `otherwise` if it is missing or damaged, and null if a newer version of the game wrote
 * it, in which case it must be left alone.
 */
function readEntry(summary: unknown, replay: unknown, otherwise: Entry): Entry | null {
  try {
    return { record: fromDocument(replay), label: readLabel(summary) };
  } catch (error) {
    return error instanceof ReplayError && error.fault === 'newer' ? null : otherwise;
  }
}

/**
 * Whether two ids belong to one match. A match that was continued in two different ways, in two tabs or on two devices,
 * has an entry for each, and the later one has "+" added to its id.
 */
export const isSameMatchId = (id: string, other: string): boolean => id.split('+')[0] === other.split('+')[0];

/** An order that puts a replay above every saved one. */
async function orderAboveAll({ summaries }: Stores<'readwrite'>): Promise<number> {
  const highest = await Promise.all(
    ORDERED_BY.map((field) => summaries.index(field).openKeyCursor(null, 'prev')),
  );
  return 1 + Math.max(...highest.map((cursor) => Number(cursor?.key) || 0));
}

/** The marks of two copies of a replay together. A name that the player typed is kept before a file's name. */
function mergeMarks(ours: Label, theirs: Label): Pick<Label, 'name' | 'namedByFile' | 'starred'> {
  const named = [ours, theirs].filter(({ name }) => name !== '');
  const { name, namedByFile } = named.find((label) => !label.namedByFile) ?? named.at(0) ?? ours;
  return { name, namedByFile, starred: ours.starred || theirs.starred };
}

/** Two copies of a match together: the play of the longer, and the firmer ending. It is null if their play differs. */
function mergeRecords(ours: MatchRecord, theirs: MatchRecord): MatchRecord | null {
  const longer = continues(theirs, ours) ? theirs : continues(ours, theirs) ? ours : null;
  const ending = firmerEnding(ours.ending, theirs.ending);
  return longer && { ...longer, ...(ending && { ending }) };
}

/**
 * Saves a replay, and returns true if that added any play which was not saved before. An existing entry keeps its name
 * and star, and is replaced only by a later state of the same match; a different continuation gets an entry of its own.
 * New play goes to the top of the list, unless it is `imported`. The caller must call `notifyReplaysChanged`.
 */
export function putReplay(label: Label, record: MatchRecord, imported = false): Promise<boolean> {
  return transact('readwrite', (stores) => {
    const { summaries, replays } = stores;
    const write = async (id: string): Promise<boolean> => {
      const given = { label, record };
      const old = readEntry(await summaries.get(id), await replays.get(id), given);
      const merged = old && mergeRecords(old.record, record);
      if (old === null || merged === null) return write(`${id}+`);
      const held = old !== given && continues(old.record, record);
      const kept = { ...old.label, ...mergeMarks(old.label, label), id };
      const document = toDocument(merged);
      // Skip a write that changes nothing, because a full database would refuse even that.
      const isSameReplay = held && toDocument(old.record).checksum === document.checksum;
      if (isSameReplay && kept.name === old.label.name && kept.starred === old.label.starred) return false;
      const order = imported ? label.order : Math.max(label.order, await orderAboveAll(stores));
      const summary = {
        ...writeLabel(held ? kept : { ...kept, savedAt: label.savedAt, order }),
        ...digestOf(merged),
      };
      await Promise.all([summaries.put(summary), replays.put(document, id)]);
      return !held;
    };
    return write(label.id);
  });
}

const checksummed = v.object({ checksum: v.string() });

/**
 * Returns a function that gives the ids of the saved replays which are identical to a given one. It knows only the
 * replays that were saved when `createDuplicateFinder` was called, and only those of `onlySeed` if that is given.
 */
export async function createDuplicateFinder(
  onlySeed?: string,
): Promise<(record: MatchRecord) => Promise<string[]>> {
  // Only entries with the same seed and length can be identical, so only those are read, and each only once.
  const unread = groupBy(await listReplays(onlySeed), ({ ticks, seed }) => `${ticks} ${seed}`);
  const byChecksum = new Map<string, string[]>();
  return async (record) => {
    for (const { id } of unread.get(`${ticksOf(record)} ${record.settings.seed}`)?.splice(0) ?? []) {
      const document = await loadDocument(id);
      if (v.is(checksummed, document)) addToGroup(byChecksum, document.checksum, id);
    }
    return byChecksum.get(toDocument(record).checksum) ?? [];
  };
}

/** The id that a replay is saved under, or null if it is not saved. The name that sharing added makes no difference. */
export async function findSavedId(record: MatchRecord): Promise<string | null> {
  const find = await createDuplicateFinder(record.settings.seed);
  const seat = soleHumanOf(record);
  const copies = [...(await find(record)), ...(seat === null ? [] : await find(withName(record, seat, '')))];
  return copies.at(0) ?? null;
}
