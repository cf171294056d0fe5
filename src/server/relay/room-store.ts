import { randomBytes } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { CODE_LENGTH } from '../../core/online/join-request';
import type { RelayLimits } from '../../core/online/limits';
import type { RoomMemory, StoredStatus } from '../../core/online/room-memory';
import type { Seat } from '../../core/rules/events';

/** Where a relay keeps its memory of rooms. */
export interface RoomStore {
  /** Relays with the same id act as one, so it does not matter which of them a visitor reaches. */
  readonly relayId: string;
  /** Returns a room's memory, which is new if there was none, and the time on the store's clock. */
  read(room: string): Promise<{ memory: RoomMemory; nowMs: number }>;
  write(room: string, seat: Seat, stored: StoredStatus): Promise<unknown>;
}

export const freshCode = (): string => randomBytes(CODE_LENGTH / 2).toString('hex');

/** A relay remembers the rooms in use, and up to four times as many that have been left. */
export const mostRemembered = ({ rooms }: RelayLimits): number => 5 * rooms;

/** The store of a relay that shares nothing with any other. */
export function createLocalStore(limits: RelayLimits): RoomStore {
  const memories = new LRUCache<string, RoomMemory>({
    max: mostRemembered(limits),
    ttl: limits.memoryMs,
    updateAgeOnGet: true,
    memoMethod: () => ({ id: freshCode(), statuses: [null, null] }),
  });
  return {
    relayId: freshCode(),
    read: async (room) => ({ memory: memories.memo(room), nowMs: performance.now() }),
    async write(room, seat, stored) {
      memories.memo(room).statuses[seat] = stored;
    },
  };
}
