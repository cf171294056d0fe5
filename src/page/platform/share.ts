// Gets things out of the page, through the clipboard or as downloads.
import { signal } from '@preact/signals';
import { formatAddress } from '../../core/address/address';
import type { MatchRecord } from '../../core/match/record';
import type { MatchSettings } from '../../core/match/settings';
import { formatReplay } from '../../core/replay/file';
import { formatFragment } from '../../core/replay/url';
import { interruptControls } from './input/controls';
import { notify } from './notices';

/** Text that the clipboard refused, shown for copying by hand. */
export const uncopied = signal<string | null>(null);

export const pageUrl = (suffix: string): string => `${location.origin}${location.pathname}${suffix}`;

export async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    interruptControls();
    uncopied.value = text;
  }
}

export const copyReplayUrl = (record: MatchRecord): Promise<void> =>
  copy('Replay link', pageUrl(formatFragment(record)));

export const copyChallengeUrl = (settings: MatchSettings): Promise<void> =>
  copy('Challenge link', pageUrl(formatAddress(settings)));

const REVOKE_AFTER_MS = 10_000;

/** Makes a safe file name. It keeps 60 characters, which in any script fit a file system's limit of 255 bytes. */
export const fileNameOf = (name: string): string =>
  Array.from(name.replace(/[^\p{L}\p{M}\p{N}\u200c\u200d]+/gu, '-'))
    .slice(0, 60)
    .join('');

const FILE_TYPES = { json: 'application/json', csv: 'text/csv', svg: 'image/svg+xml' };

export function download(name: string, text: string, ending: keyof typeof FILE_TYPES = 'json'): void {
  const anchor = document.createElement('a');
  // Without a byte-order mark, Excel reads a CSV file in the system's old code page, and garbles its accents.
  const mark = ending === 'csv' ? '\ufeff' : '';
  anchor.href = URL.createObjectURL(new Blob([mark, text], { type: FILE_TYPES[ending] }));
  anchor.download = `${fileNameOf(name)}.${ending}`;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), REVOKE_AFTER_MS);
}

export const downloadReplay = (record: MatchRecord): void =>
  download(`marbles ${record.settings.seed}`, formatReplay(record));
