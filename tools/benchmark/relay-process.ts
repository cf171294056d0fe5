// Runs a relay alone in a process, so that the processor time and memory that it reports are the relay's own.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Relay } from '../../src/server/relay/relay';

export interface Usage {
  address: string;
  processorMs: number;
  elapsedMs: number;
  megabytes: number;
}

const server = createServer();
new Relay(server);

function report(): void {
  const { user, system } = process.cpuUsage();
  process.send?.({
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    processorMs: (user + system) / 1000,
    elapsedMs: performance.now(),
    megabytes: process.memoryUsage.rss() / 1e6,
  } satisfies Usage);
}

server.listen(0, '127.0.0.1', report);
process.on('message', report).on('disconnect', () => process.exit());
