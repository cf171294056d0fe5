// Gets things out of the page, through the clipboard, the device's share sheet or a download.
import { signal } from '@preact/signals';
import type { MatchRecord } from '../../core/match/record';
import { formatReplay } from '../../core/replay/file';
import { interruptControls } from './input/controls';
import { notify } from './notices';

/** Text that the clipboard refused, shown for copying by hand. */
export const uncopied = signal<string | null>(null);

export async function copy(what: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notify(`${what} copied.`);
  } catch {
    interruptControls();
    uncopied.value = text;
  }
}

/** Whether the device's share sheet takes this. A page served over plain HTTP has no share sheet, nor do some browsers. */
export const canShare = (data: ShareData): boolean => navigator.canShare?.(data) ?? false;

export async function share(data: ShareData): Promise<void> {
  try {
    await navigator.share(data);
  } catch (error) {
    // An AbortError only means that the player closed the sheet.
    if (!(error instanceof DOMException && error.name === 'AbortError'))
      notify('The device could not share that. Copy the link or save the file instead.', 'problem');
  }
}

const REVOKE_AFTER_MS = 10_000;

/** Makes a safe file name. It keeps 60 characters, which in any script fit a file system's limit of 255 bytes. */
export const fileNameOf = (name: string): string =>
  Array.from(name.replace(/[^\p{L}\p{M}\p{N}\u200c\u200d]+/gu, '-'))
    .slice(0, 60)
    .join('');

const FILE_TYPES = { json: 'application/json', csv: 'text/csv', svg: 'image/svg+xml' };

export function downloadFile(file: File): void {
  const anchor = document.createElement('a');
  anchor.href = URL.createObjectURL(file);
  anchor.download = file.name;
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), REVOKE_AFTER_MS);
}

export function download(name: string, text: string, ending: keyof typeof FILE_TYPES = 'json'): void {
  // Without a byte-order mark, Excel reads a CSV file in the system's old code page, and garbles its accents.
  const mark = ending === 'csv' ? '\ufeff' : '';
  downloadFile(new File([mark, text], `${fileNameOf(name)}.${ending}`, { type: FILE_TYPES[ending] }));
}

export const downloadReplay = (record: MatchRecord): void =>
  download(`marbles ${record.settings.seed}`, formatReplay(record));
