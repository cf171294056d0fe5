// Serves the built page from memory. Its files are small and are read once at start-up, so a later build cannot change
// or remove them while the server runs.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import type { OutgoingHttpHeaders, RequestListener } from 'node:http';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { lookup } from 'mrmime';
import Negotiator from 'negotiator';
import { InputError, messageOf } from '../core/common/input-error';
import { withPreviewAt } from './preview';

interface Encoded {
  body: Buffer;
  headers: OutgoingHttpHeaders;
}

/** A file in each encoding that is offered, by that encoding's name in HTTP. */
type PageFile = Record<string, Encoded>;

/** Fonts and bitmaps are compressed already. */
const COMPRESSIBLE = /^text\/|javascript|json|xml/;

function readPageFile(path: string, plain: Buffer = readFileSync(path)): PageFile {
  const type = lookup(path)?.replace(/^text\/.*/, '$&;charset=utf-8') ?? 'application/octet-stream';
  const encoded = (body: Buffer, extra: OutgoingHttpHeaders = {}): Encoded => ({
    body,
    headers: {
      'Content-Type': type,
      'Content-Length': body.length,
      'Cache-Control': 'no-cache',
      'X-Content-Type-Options': 'nosniff',
      Vary: 'Accept-Encoding',
      ETag: `"${createHash('sha256').update(body).digest('base64url')}"`,
      ...extra,
    },
  });
  const identity = encoded(plain);
  return COMPRESSIBLE.test(type)
    ? { gzip: encoded(gzipSync(plain), { 'Content-Encoding': 'gzip' }), identity }
    : { identity };
}

/** Reads every file in the folder, keyed by the path in its URL. */
function readPage(folder: string, publicUrl?: string): Map<string, PageFile> {
  try {
    const files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
      .filter((name) => statSync(join(folder, name)).isFile())
      .map((name) => [`/${name.replaceAll(sep, '/')}`, readPageFile(join(folder, name))] as const);
    const indexPath = join(folder, 'index.html');
    const index = readPageFile(
      indexPath,
      Buffer.from(withPreviewAt(readFileSync(indexPath, 'utf8'), publicUrl)),
    );
    return new Map([...files, ['/', index], ['/index.html', index]]);
  } catch (error) {
    throw new InputError(`The built page cannot be read; run "npm run build" (${messageOf(error)})`);
  }
}

export function servePage(folder: string, publicUrl?: string): RequestListener {
  const files = readPage(folder, publicUrl);
  return (request, response) => {
    const { method, url = '/', headers } = request;
    const encodings = files.get(url.split('?')[0]);
    const file = encodings?.[new Negotiator(request).encoding(Object.keys(encodings)) ?? 'identity'];
    if (method !== 'GET' && method !== 'HEAD') response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    else if (file === undefined) response.writeHead(404).end('Not found');
    else if (headers['if-none-match'] === file.headers.ETag) response.writeHead(304).end();
    else response.writeHead(200, file.headers).end(file.body);
  };
}
