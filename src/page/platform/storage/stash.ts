// The stash keeps matches in local storage until the next visit moves them to the replay database. It takes a match
// that is cut off, as a closing page cannot wait for IndexedDB, and one that the database is too full to hold.
import type { Label } from '../../../core/formats/formats';
import type { MatchRecord } from '../../../core/match/record';
import { readLabel, writeLabel } from '../../../core/replay/entry';
import { fromDocument, toDocument } from '../../../core/replay/file';
import { notify } from '../notices';
import type { Entry } from './replays';
import { entriesUnder, ignoreStorageErrors, KEY_PREFIX, setAside } from './stored';

const PREFIX = `${KEY_PREFIX}stash.`;

export function stashReplay(label: Label, record: MatchRecord): void {
  const write = (): string => JSON.stringify({ label: writeLabel(label), replay: toDocument(record) });
  ignoreStorageErrors(() => localStorage.setItem(PREFIX + label.id, write()));
}

export const dropStash = (id: string): void =>
  ignoreStorageErrors(() => localStorage.removeItem(PREFIX + id));

export const readStashes = (): Entry[] =>
  entriesUnder(PREFIX).flatMap(([key, text]) => {
    try {
      const { label, replay }: Record<string, unknown> = JSON.parse(text);
      return { label: readLabel(label), record: fromDocument(replay) };
    } catch {
      ignoreStorageErrors(() => setAside(key, text));
      notify(
        'An interrupted match could not be read. It is set aside, and Export in Settings includes it.',
        'problem',
      );
      return [];
    }
  });
