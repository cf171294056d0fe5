import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ServerOptions } from 'socket.io';
import { InputError, messageOf, quote } from '../core/common/input-error';
import { RELAY_PATH } from '../core/online/protocol';
import { type Addresses, addressesOf } from './addresses';
import { BotHost } from './bot-host';
import type { Commands } from './bot-process';
import { isOwnPage } from './own-page';
import { servePage } from './page';
import { Relay } from './relay/relay';

export interface Served extends Addresses {
  /** Stops the server and the relay, and ends every outside bot's process. */
  stop(): void;
}

interface Options {
  folder: string;
  port: number;
  host: string;
  commands: Commands;
  adapter?: ServerOptions['adapter'];
}

/** Starts the HTTP server for the built page, with the relay and the outside bots of `commands` on the same port. */
export async function serve({ folder, port, host, commands, adapter }: Options): Promise<Served> {
  // An empty host would listen on every network.
  if (host.trim() === '') throw new InputError('--host is empty; give an address such as 127.0.0.1');
  const [page, bots] = [servePage(folder), new BotHost(commands)];
  const addresses = (): Addresses => addressesOf(host, server.address() as AddressInfo);
  /**
   * Tells a page on this machine the URLs that friends can reach, because its own loopback URL is of no use in an
   * invitation. They are looked up for each request, as a laptop may change networks.
   */
  const describeRelay = (request: IncomingMessage, response: ServerResponse): void => {
    const pages = isOwnPage(request, false) ? addresses().networkAddresses : [];
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify({ pages }));
  };
  const server = createServer((request, response) => {
    if (request.url === '/relay.json') describeRelay(request, response);
    else if (commands.size > 0 && request.url === '/bots.json') bots.list(request, response);
    else page(request, response);
  });
  const relay = new Relay(server, adapter);
  server.on('upgrade', (request, socket, head) => {
    if (!request.url?.startsWith(`/${RELAY_PATH}`)) bots.upgrade(request, socket, head);
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new InputError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use; stop what holds it, or choose another with --port`
        : `Cannot listen on --host ${quote(host)}, --port ${port}: ${messageOf(error)}`,
    );
  }
  return {
    ...addresses(),
    stop() {
      relay.stop();
      bots.stop();
      server.close().closeAllConnections();
    },
  };
}
