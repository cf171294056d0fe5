// Reads and writes the saved replays. Nothing here deletes a replay unless it is told to.
import * as v from 'valibot';
import type { Label } from '../../../core/formats/formats';
import { continues, type MatchRecord, ticksOf } from '../../../core/match/record';
import { digestOf, digestSchema, readLabel, type Summary, writeLabel } from '../../../core/replay/entry';
import { ReplayError } from '../../../core/replay/errors';
import { fromDocument, toDocument } from '../../../core/replay/file';
import { notifyOnce } from '../notices';
import { notifyReplaysChanged, transact } from './database';

export const newLabel = (id: string): Label => ({ id, name: '', starred: false, savedAt: Date.now() });

async function readSummary(stored: object): Promise<Summary> {
  const label = readLabel(stored);
  const digest = v.is(digestSchema, stored) ? stored : digestOf(fromDocument(await loadDocument(label.id)));
  return { ...digest, ...label };
}

/** Lists the saved replays, newest first. A damaged entry is left out but not deleted, and exports still include it. */
export async function listReplays(): Promise<Summary[]> {
  const all = await transact('readonly', ({ summaries }) => summaries.getAll());
  const read = await Promise.all(all.map((stored) => readSummary(stored).catch(() => null)));
  const readable = read.filter((summary) => summary !== null);
  if (readable.length < all.length) {
    notifyOnce(
      'Some entries of the replay library are damaged. They are set aside, and Export in Settings includes them.',
    );
  }
  return readable.sort((a, b) => b.savedAt - a.savedAt);
}

/** Loads a replay's document as it is stored, without validating it. */
export const loadDocument = (id: string): Promise<unknown> =>
  transact('readonly', ({ replays }) => replays.get(id));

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

export async function relabel(id: string, change: Partial<Pick<Label, 'name' | 'starred'>>): Promise<void> {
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

/**
 * Saves a replay, and returns true if that added any play which was not saved before. An existing entry keeps its name
 * and star, and is replaced only by a later state of the same match; a different continuation gets an entry of its own.
 * The caller must call `notifyReplaysChanged`.
 */
export function putReplay(label: Label, record: MatchRecord): Promise<boolean> {
  const document = toDocument(record);
  return transact('readwrite', ({ summaries, replays }) => {
    const write = async (id: string): Promise<boolean> => {
      const given = { label, record };
      const old = readEntry(await summaries.get(id), await replays.get(id), given);
      const held = old !== null && old !== given && continues(old.record, record);
      if (old === null || !continues(record, old.record)) return held ? false : write(`${id}+`);
      const { name, starred, savedAt } = old.label;
      const marks = { name: name || label.name, starred: starred || label.starred };
      const unchanged = held && toDocument(old.record).checksum === document.checksum;
      // Skip a write that changes nothing, because a full database would refuse even that.
      if (unchanged && marks.name === name && marks.starred === starred) return false;
      const merged = { ...old.label, ...marks, id, savedAt: held ? savedAt : label.savedAt };
      await Promise.all([
        summaries.put({ ...writeLabel(merged), ...digestOf(record) }),
        replays.put(document, id),
      ]);
      return !held;
    };
    return write(label.id);
  });
}

const checksummed = v.object({ checksum: v.string() });

/**
 * Returns a function that gives the ids of the saved replays which are identical to a given one. It knows only the
 * replays that were saved when `createDuplicateFinder` was called.
 */
export async function createDuplicateFinder(): Promise<(record: MatchRecord) => Promise<string[]>> {
  // Only entries with the same seed and length can be identical, so only those are read, and each only once.
  const unread = new Map<string, string[]>();
  const byChecksum = new Map<string, string[]>();
  const file = (index: Map<string, string[]>, key: string, id: string): void =>
    void (index.get(key)?.push(id) ?? index.set(key, [id]));
  for (const { id, ticks, seed } of await listReplays()) file(unread, `${ticks} ${seed}`, id);
  return async (record) => {
    for (const id of unread.get(`${ticksOf(record)} ${record.settings.seed}`)?.splice(0) ?? []) {
      const document = await loadDocument(id);
      if (v.is(checksummed, document)) file(byChecksum, document.checksum, id);
    }
    return byChecksum.get(toDocument(record).checksum) ?? [];
  };
}
