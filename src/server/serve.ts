import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError, messageOf, quote } from '../core/common/input-error';
import { servePage } from './page';

/** Serves the built page, and returns its address. */
export async function serve(folder: string, port: number, host: string): Promise<string> {
  // An empty host would listen on every network.
  if (host.trim() === '') throw new InputError('--host is empty; give an address such as 127.0.0.1');
  const server = createServer(servePage(folder));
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
