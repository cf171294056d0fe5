// A closing page cannot wait for IndexedDB, so a match that is cut off goes to local storage until the next visit.
import * as v from 'valibot';
import type { MatchRecord } from '../../core/match/record';
import { fromDocument, toDocument } from '../../core/replay/file';
import { notify } from '../shell/notices';
import { saveReplay } from './library';
import { entriesUnder, KEY_PREFIX, setAside } from './stored';
import { type Label, labelSchema } from './summary';

const PREFIX = `${KEY_PREFIX}stash.`;
const stashSchema = v.pipe(v.string(), v.parseJson(), v.object({ label: labelSchema, replay: v.unknown() }));

/** Blocked or full storage is reported where the library is saved to. */
function quietly(action: () => void): void {
  try {
    action();
  } catch {
    // The library's last periodic save stands.
  }
}

export function stashReplay(label: Label, record: MatchRecord): void {
  quietly(() =>
    localStorage.setItem(PREFIX + label.id, JSON.stringify({ label, replay: toDocument(record) })),
  );
}

export const dropStash = (id: string): void => quietly(() => localStorage.removeItem(PREFIX + id));

export async function recoverStashes(): Promise<void> {
  for (const [key, text] of entriesUnder(PREFIX)) {
    try {
      const { label, replay } = v.parse(stashSchema, text);
      if (await saveReplay(label, fromDocument(replay))) dropStash(label.id);
    } catch {
      quietly(() => setAside(key, text));
      notify(
        'An interrupted match could not be read. It is set aside, and Export in Settings includes it.',
        'problem',
      );
    }
  }
}
