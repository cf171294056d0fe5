// The ways in from outside: the page's address, and replay files.

import { parseAddress } from '../../core/address/address';
import { messageOf } from '../../core/common/input-error';
import type { MatchRecord } from '../../core/match/record';
import { MAX_NAME_LENGTH } from '../../core/replay/entry';
import { checkFileSize, toDocument } from '../../core/replay/file';
import { holdsLink } from '../../core/replay/link';
import { readReplay } from '../../core/replay/read';
import { pressButton } from '../input/menu-controls';
import { newLabel, saveReplay } from '../storage/library';
import { go, holdHistory, type Route, showRoute } from './navigation';
import { notify } from './notices';
import { freshSeed } from './seeds';

function routeOf({ search, hash }: Location): Route {
  if (holdsLink(hash)) return { name: 'replay', record: readReplay(hash).record };
  if (hash.startsWith('#lab=')) return { name: 'lab', link: hash.slice(1) };
  const address = parseAddress(search, freshSeed());
  return address === null ? { name: 'title' } : { name: 'play', request: { kind: 'fresh', ...address } };
}

/** The checksum as id keeps a replay that is opened twice from being stored twice. */
const keep = (record: MatchRecord, name = ''): Promise<boolean> =>
  saveReplay({ ...newLabel(toDocument(record).checksum), name }, record);

/** The browser's Back acts as the screen's own: it pauses a match, and only a second press leaves it. */
export function followHistory(): void {
  if (location.search !== '' || location.hash !== '') {
    openAddress();
    return;
  }
  pressButton('browser-back', 'back');
  holdHistory();
}

export function openAddress(): void {
  try {
    const route = routeOf(location);
    showRoute(route);
    if (route.name === 'replay') void keep(route.record);
  } catch (error) {
    showRoute({ name: 'problem', title: 'This link cannot be opened', message: messageOf(error) });
  }
}

/** Checks a replay, keeps it in the library and shows it. */
export async function openReplay(source: File | string): Promise<void> {
  try {
    if (source instanceof File) checkFileSize(source.size);
    const { record } = readReplay(
      source instanceof File ? new Uint8Array(await source.arrayBuffer()) : source,
    );
    const name = source instanceof File ? source.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH) : '';
    go({ name: 'replay', record, back: { name: 'library' } });
    await keep(record, name);
  } catch (error) {
    notify(`${messageOf(error)}.`, 'problem');
  }
}

export function acceptDroppedReplays(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', (event) => {
    const file = event.dataTransfer?.files[0];
    if (file === undefined) return;
    event.preventDefault();
    void openReplay(file);
  });
}
