import { on } from 'node:events';
import {
  accessSync,
  constants,
  createReadStream,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream';
import { getBOMEncoding } from '@exodus/bytes/encoding-browser.js';
import split from 'split2';
import { InputError, messageOf, quote } from '../core/common/input-error';
import { formatCount } from '../core/common/words';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is spent',
  EFBIG: 'the file would be too large',
  EROFS: 'the disk is read-only',
  ENAMETOOLONG: 'its name is too long',
};

export const describeFileError = (error: unknown): string =>
  REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

const fileError = (action: 'read' | 'write', path: string, error: unknown): InputError =>
  new InputError(`Cannot ${action} ${quote(path)}: ${describeFileError(error)}`);

/** Stops reading once past `limit`, so that the caller can refuse an endless input quickly. */
async function readUpTo(stream: Readable, limit: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > limit) break;
  }
  return Buffer.concat(chunks);
}

/** "-" is standard input. */
export async function readFileUpTo(path: string, limit: number): Promise<Buffer> {
  try {
    return await readUpTo(path === '-' ? process.stdin : createReadStream(path), limit);
  } catch (error) {
    throw fileError('read', path, error);
  }
}

/** Decodes a stream as `legacyHookDecode` does a whole file, so that each line can be answered as it arrives. */
async function* decodeChunks(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** A CR at the end of a chunk may be the first half of a CRLF, so it waits for the next. */
const LINE_END = /\r?\n|\r(?!$)/;

/** The lines of standard input, each with its number. A line of over `maxLength` characters is refused before it ends. */
export async function* readInputLines(maxLength: number): AsyncGenerator<[line: string, number: number]> {
  const lines = split(LINE_END, { maxLength });
  pipeline(process.stdin, decodeChunks, lines, () => undefined);
  let number = 0;
  try {
    // Iterating over the stream itself would drop the lines that came before an error.
    for await (const [line] of on(lines, 'data', { close: ['end'], highWaterMark: 100 }))
      yield [line, ++number];
  } catch (error) {
    // Only a fault of the system has a code.
    if ((error as NodeJS.ErrnoException).code !== undefined) throw fileError('read', '-', error);
    throw new InputError(`Line ${number + 1}: It is over ${formatCount(maxLength)} characters long`);
  } finally {
    process.stdin.destroy();
  }
}

/** Has `write` fill a draft beside the file, and leaves no draft behind. A device or a pipe is its own draft. */
function withDraft(path: string, write: (draft: string, target: string) => void): void {
  try {
    const existing = statSync(path || '.', { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error(REASONS.EISDIR);
    if (existing) accessSync(path, constants.W_OK);
    if (existing && !existing.isFile()) {
      write(path, path);
      return;
    }
    const target = existing ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    writeFileSync(draft, '', { mode: existing?.mode });
    try {
      write(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  } catch (error) {
    throw fileError('write', path, error);
  }
}

export const checkWritable = (path: string): void => withDraft(path, () => undefined);

/** The file that was there stays whole until the new one is. */
export const writeWhole = (path: string, text: string): void =>
  withDraft(path, (draft, target) => {
    writeFileSync(draft, text);
    if (draft !== target) renameSync(draft, target);
  });
