import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { InputError, messageOf, quote } from '../core/common/input-error';

/** Serves the built page, and returns its address. */
export async function serve(folder: string, port: number, host: string): Promise<string> {
  // An empty host would listen on every network.
  if (host.trim() === '') throw new InputError('--host is empty; give an address such as 127.0.0.1');
  // sirv lists the folder once and serves only what it found there.
  const files = sirv(folder, {
    etag: true,
    setHeaders(response) {
      response.setHeader('Cache-Control', 'no-cache');
      response.setHeader('X-Content-Type-Options', 'nosniff');
    },
  });
  const server = createServer((request, response) => {
    // The files are small, and sirv throws on some malformed ranges.
    request.headers.range = undefined;
    if (request.method === 'GET' || request.method === 'HEAD') files(request, response);
    else response.writeHead(405, { Allow: 'GET, HEAD' }).end();
  });
  try {
    await once(server.listen(port, host), 'listening');
    return `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}/`;
  } catch (error) {
    throw new InputError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use; stop what holds it, or choose another with --port`
        : `Cannot listen on --host ${quote(host)}, --port ${port}: ${messageOf(error)}`,
    );
  }
}
