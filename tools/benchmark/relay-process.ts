// Runs a relay alone in a process, so that the processor time and memory that it reports are the relay's own.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { RELAY_LIMITS } from '../../src/core/online/limits';
import { Relay } from '../../src/server/relay/relay';

export interface Usage {
  address: string;
  messages: number;
  processorMs: number;
  elapsedMs: number;
  megabytes: number;
}

const server = createServer();
// Every player of a load test comes from the same address.
const relay = new Relay(server, undefined, { ...RELAY_LIMITS, roomsAnAddress: RELAY_LIMITS.rooms });

function report(): void {
  const { user, system } = process.cpuUsage();
  process.send?.({
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    messages: relay.messagesHandled,
    processorMs: (user + system) / 1000,
    elapsedMs: performance.now(),
    megabytes: process.memoryUsage.rss() / 1e6,
  } satisfies Usage);
}

await once(server.listen(0, '127.0.0.1'), 'listening');
process.on('message', report).on('disconnect', () => process.exit());
