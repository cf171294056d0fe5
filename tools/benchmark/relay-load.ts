// A load test: it starts a relay in a separate process, and plays many matches through it at once over loopback.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sumOf } from '../../src/core/common/sum';
import { openRoom, playUntil, type RelayClient } from '../simulation/online/relay-client';
import type { Usage } from './relay-process';

const RELAY_FILE = 'relay-process.js';
export const WARM_UP_MS = 5000;
/** The sample is shorter than the shortest match, so that every match is in play throughout it. */
export const SAMPLE_MS = 15_000;
const LONGEST_MS = 10 * 60_000;
const DRAIN_MS = 2000;

export interface Load {
  /** For each match, whether both players finished it with the same hashes and without having to reconnect. */
  whole: boolean[];
  /** How many matches were still in play at the end of the sample. */
  atOnce: number;
  messagesLost: number;
  messagesASecond: number;
  cores: number;
  megabytes: number;
  heldFrames: number;
}

// The build puts this code and relay-process.js in the same folder.
export const startRelay = (): ChildProcess => fork(join(dirname(fileURLToPath(import.meta.url)), RELAY_FILE));

export async function usageOf(relay: ChildProcess): Promise<Usage> {
  relay.send('usage');
  return (await once(relay, 'message'))[0];
}

export function playFor(players: readonly RelayClient[], ms: number): Promise<void> {
  const end = performance.now() + ms;
  return playUntil(players, () => performance.now() > end);
}

async function measure(relay: ChildProcess, rooms: readonly RelayClient[][], delayMs: number): Promise<Load> {
  const players = rooms.flat();
  const count = (kind: 'sent' | 'heard'): number => sumOf(players, ({ messages }) => messages[kind]);
  const sample = async (): Promise<Usage & { sent: number }> => ({
    ...(await usageOf(relay)),
    sent: count('sent'),
  });
  await playFor(players, WARM_UP_MS);
  const before = await sample();
  await playFor(players, SAMPLE_MS);
  const after = await sample();
  const atOnce = rooms.filter((room) => room.every(({ peer }) => peer.inPlay)).length;
  const deadline = performance.now() + LONGEST_MS;
  await playUntil(
    players,
    () => players.every(({ hasFinished }) => hasFinished) || performance.now() > deadline,
  );
  await playFor([], delayMs + DRAIN_MS);
  const elapsedMs = after.elapsedMs - before.elapsedMs;
  return {
    whole: rooms.map(
      ([host, guest]) =>
        host.hashes !== null && host.hashes === guest.hashes && host.connections + guest.connections === 2,
    ),
    atOnce,
    messagesLost: count('sent') - count('heard'),
    messagesASecond: (1000 * (after.sent - before.sent)) / elapsedMs,
    cores: (after.processorMs - before.processorMs) / elapsedMs,
    megabytes: after.megabytes,
    heldFrames: sumOf(players, ({ heldFrames }) => heldFrames),
  };
}

export async function loadRelay(matches: number, delayMs = 0): Promise<Load> {
  const relay = startRelay();
  const rooms: RelayClient[][] = [];
  try {
    const { address } = await usageOf(relay);
    while (rooms.length < matches)
      rooms.push(await openRoom(`load ${rooms.length}`, { relay: address, delayMs }));
    return await measure(relay, rooms, delayMs);
  } finally {
    for (const player of rooms.flat()) player.close();
    relay.kill();
  }
}
