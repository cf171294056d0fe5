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
import { InputError, messageOf, quote } from '../core/common/input-error';
import { encodingOf } from '../core/replay/text';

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

export const reasonFor = (error: unknown): string =>
  REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);

const fileError = (action: 'read' | 'write', path: string, error: unknown): InputError =>
  new InputError(`Cannot ${action} ${quote(path)}: ${reasonFor(error)}`);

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

/** The lines of standard input, each as soon as it ends. One that passes `limit` is cut there, and is the last. */
export async function* readInputLines(limit: number): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      decoder ??= new TextDecoder(encodingOf(chunk));
      // A CR at the end may be half of a CRLF.
      const lines = (unfinished + decoder.decode(chunk, { stream: true })).split(/\r?\n|\r(?!$)/);
      unfinished = lines.pop() ?? '';
      yield* lines;
      if (unfinished.length > limit) break;
    }
  } catch (error) {
    throw fileError('read', '-', error);
  }
  yield unfinished;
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
