// The ways in from outside: the page's address, and any file or link of ours, wherever it is given.

import { parseAddress } from '../../core/address/address';
import { findFields } from '../../core/address/fields';
import { InputError, messageOf } from '../../core/common/input-error';
import { holdsBackup, parseBackup } from '../../core/formats/backup';
import { UnknownBot } from '../../core/match/settings';
import { parseDoor } from '../../core/online/door';
import { MAX_NAME_LENGTH } from '../../core/replay/entry';
import { checkFileSize } from '../../core/replay/file';
import { describeBytes, MAX_EXPORT_BYTES, MAX_FILE_BYTES } from '../../core/replay/limits';
import { holdsLink } from '../../core/replay/link';
import { readReplay } from '../../core/replay/read';
import { decodeText } from '../../core/replay/text';
import { pressButton } from '../input/menu-controls';
import { findOutsideBots, outsideBots } from '../outside/roster';
import { importBackup } from '../storage/import';
import { keepReplay } from '../storage/save';
import { current, go, holdHistory, type Route, showRoute } from './navigation';
import { notifyOf } from './notices';
import { freshSeed } from './seeds';

/** Where an address's query and fragment lead; null if they name nothing of ours. */
function routeOf(fields: string): Route | null {
  if (holdsLink(fields)) return { name: 'replay', record: readReplay(fields).record };
  const [query, fragment = ''] = fields.split('#');
  if (fragment.startsWith('lab=')) return { name: 'lab', link: fragment };
  if (fragment.startsWith('experiment=')) return { name: 'experiments', link: fragment };
  const door = parseDoor(fragment);
  if (door !== null) return { name: 'room', door };
  const address = parseAddress(query, freshSeed(), outsideBots.peek());
  if (address === null) return null;
  const { online, ...match } = address;
  return online
    ? { name: 'room', door: { role: 'host', ...match } }
    : { name: 'play', request: { kind: 'fresh', ...match } };
}

/** The server is asked for its bots only when an address names one that is not known. */
async function routeWithBots(fields: string): Promise<Route | null> {
  try {
    return routeOf(fields);
  } catch (error) {
    if (!(error instanceof UnknownBot)) throw error;
    await findOutsideBots();
    return routeOf(fields);
  }
}

/** The browser's Back acts as the screen's own: it pauses a match, and only a second press leaves it. */
export function followHistory(): void {
  if (location.search !== '' || location.hash !== '') {
    void openAddress();
    return;
  }
  pressButton('browser-back', 'back');
  holdHistory();
}

export async function openAddress(): Promise<void> {
  try {
    const route = (await routeWithBots(location.search + location.hash)) ?? { name: 'title' };
    showRoute(route);
    if (route.name === 'replay') void keepReplay(route.record);
  } catch (error) {
    showRoute({ name: 'problem', title: 'This link cannot be opened', message: messageOf(error) });
  }
}

const textOf = async (blob: Blob): Promise<string> => decodeText(new Uint8Array(await blob.arrayBuffer()));

async function open(source: Blob, name: string): Promise<void> {
  // Only an export may be longer, so nothing else is read to its end.
  const text = await textOf(source.slice(0, MAX_FILE_BYTES));
  if (holdsBackup(text)) {
    if (source.size > MAX_EXPORT_BYTES)
      throw new InputError(`An export is at most ${describeBytes(MAX_EXPORT_BYTES)}`);
    const backup = parseBackup(source.size > MAX_FILE_BYTES ? await textOf(source) : text);
    return importBackup(backup, current.peek().route.name === 'settings');
  }
  checkFileSize(source.size);
  const linked =
    text.trimStart().startsWith('{') || holdsLink(text) ? null : await routeWithBots(findFields(text));
  if (linked !== null) return go(linked);
  const { record } = readReplay(text);
  go({ name: 'replay', record, back: { name: 'library' } });
  await keepReplay(record, name);
}

/** Opens a replay, an export, a challenge, a room, a lab position or an experiment, given as a file or as pasted text. */
export function openAnything(source: File | string): Promise<void> {
  const name = typeof source === 'string' ? '' : source.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH);
  return open(new Blob([source]), name).catch(notifyOf);
}

export function acceptDroppedFiles(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', async (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length > 0) event.preventDefault();
    for (const file of files) await openAnything(file);
  });
}
