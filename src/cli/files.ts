import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { InputError, messageOf, quote } from '../core/common/input-error';

const REASONS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  ENAMETOOLONG: 'its name is too long',
};

export function fileError(action: 'read' | 'write', path: string, error: unknown): InputError {
  const reason = REASONS[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new InputError(`Cannot ${action} ${quote(path)}: ${reason}`);
}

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
