import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError, messageOf, quote } from '../core/common/input-error';
import { BotHost } from './bot-host';
import type { Commands } from './bot-process';
import { isLoopback } from './own-page';
import { servePage } from './page';

export interface Served {
  address: string;
  /** Where the outside bots play; null if it cannot be reached over loopback. */
  localAddress: string | null;
  /** Also ends every bot's process. */
  stop(): void;
}

const EVERY_NETWORK = ['0.0.0.0', '::'];

const addressOf = (host: string, port: number): string =>
  `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

function localHostOf(host: string, boundAddress: string): string | null {
  if (EVERY_NETWORK.includes(boundAddress)) return '127.0.0.1';
  // The browser keeps replays by address, so the name that was given stays.
  if (host === 'localhost') return host;
  return isLoopback(boundAddress) ? boundAddress : null;
}

/** Serves the built page, and to it the bots of `commands`. */
export async function serve(folder: string, port: number, host: string, commands: Commands): Promise<Served> {
  // An empty host would listen on every network.
  if (host.trim() === '') throw new InputError('--host is empty; give an address such as 127.0.0.1');
  const [page, bots] = [servePage(folder), new BotHost(commands)];
  const server = createServer((request, response) =>
    commands.size > 0 && request.url === '/bots.json'
      ? bots.list(request, response)
      : page(request, response),
  );
  server.on('upgrade', (request, socket, head) => bots.upgrade(request, socket, head));
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new InputError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use; stop what holds it, or choose another with --port`
        : `Cannot listen on --host ${quote(host)}, --port ${port}: ${messageOf(error)}`,
    );
  }
  const bound = server.address() as AddressInfo;
  const localHost = localHostOf(host, bound.address);
  return {
    address: addressOf(host, bound.port),
    localAddress: localHost && addressOf(localHost, bound.port),
    stop() {
      bots.stop();
      server.close().closeAllConnections();
    },
  };
}
