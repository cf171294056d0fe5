// Serves what only the owner of this machine may have: the outside bots, and the machine's network addresses.
//
// A proxy on this machine connects over loopback for its visitors, and may pass on whatever headers they choose. So
// nothing that arrives at the game's port can prove where it came from. These things therefore have a port of their
// own, which is on loopback, is picked at random and is not among those that a proxy forwards.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { BotHost } from './bot-host';
import type { Commands } from './bot-process';
import { isOwnPage } from './own-page';

export interface LocalServer {
  port: number;
  /** Stops the server, and ends every outside bot's process. */
  stop(): void;
}

interface Options {
  /** The port at which the game's page is served. */
  pagePort: number;
  commands: Commands;
  /** The URLs that friends can reach. They are looked up for each request, as a laptop may change networks. */
  networkAddresses(): string[];
}

export async function serveLocally({ pagePort, commands, networkAddresses }: Options): Promise<LocalServer> {
  const bots = new BotHost(commands);
  const server = createServer((request, response) => {
    if (!isOwnPage(request, pagePort)) {
      response.writeHead(403).end('This is only for the game’s own page, on this machine');
      return;
    }
    response.writeHead(200, {
      'Content-Type': 'application/json',
      'Cache-Control': 'no-store',
      'Access-Control-Allow-Origin': request.headers.origin,
    });
    // Only the bots' names are sent. Their commands never leave the server.
    response.end(JSON.stringify({ bots: [...commands.keys()], pages: networkAddresses() }));
  });
  server.on('upgrade', (request, socket, head) =>
    bots.upgrade(request, socket, head, isOwnPage(request, pagePort)),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    stop() {
      bots.stop();
      server.close().closeAllConnections();
    },
  };
}
