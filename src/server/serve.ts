import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { InputError, messageOf, quote } from '../core/common/input-error';
import { type Addresses, addressesOf } from './addresses';
import type { Commands } from './bot-process';
import { type LocalServer, serveLocally } from './local-server';
import { isLoopback } from './own-page';
import { servePage } from './page';
import { type Cluster, Relay } from './relay/relay';

export interface Served extends Addresses {
  /** Stops the server and the relay, and ends every outside bot's process. */
  stop(): void;
}

interface Options {
  folder: string;
  port: number;
  host: string;
  commands: Commands;
  /** The address at which others reach this server, if the owner gave one. */
  url?: string;
  cluster?: Cluster;
}

/** Starts the HTTP server for the built page, with the relay on the same port. The bots of `commands` get another. */
export async function serve({ folder, port, host, commands, url, cluster }: Options): Promise<Served> {
  // An empty host would listen on every network.
  if (host.trim() === '') throw new InputError('--host is empty; give an address such as 127.0.0.1');
  const page = servePage(folder, url);
  const addresses = (): Addresses => addressesOf(host, server.address() as AddressInfo);
  let local: LocalServer | null = null;
  const server = createServer((request, response) => {
    if (request.url !== '/relay.json') return page(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify({ localPort: local?.port ?? null, url }));
  });
  const relay = new Relay(server, cluster);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new InputError(
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use; stop what holds it, or choose another with --port`
        : `Cannot listen on --host ${quote(host)}, --port ${port}: ${messageOf(error)}`,
    );
  }
  if (commands.size > 0 || !isLoopback((server.address() as AddressInfo).address)) {
    const pagePort = (server.address() as AddressInfo).port;
    local = await serveLocally({ pagePort, commands, networkAddresses: () => addresses().networkAddresses });
  }
  return {
    ...addresses(),
    stop() {
      relay.stop();
      local?.stop();
      server.close().closeAllConnections();
    },
  };
}
