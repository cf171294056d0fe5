// Keeps the memory of rooms in Redis, as one hash for each room, so that every relay on that Redis reports the same.
import type { Redis } from 'ioredis';
import { LRUCache } from 'lru-cache';
import { RELAY_LIMITS } from '../../core/online/limits';
import { freshCode, mostRemembered, type RoomStore } from './room-store';

const keyOf = (room: string): string => `lose-your-marble:room:${room}`;

export function createRedisStore(redis: Redis): RoomStore {
  // Without this cap, a client that opened room after room could fill Redis before any of them expired.
  const used = new LRUCache<string, true>({
    max: mostRemembered(RELAY_LIMITS),
    dispose: (_value, room, reason) => reason === 'evict' && void redis.del(keyOf(room)),
  });
  return {
    relayId: 'redis',
    async read(room) {
      const key = keyOf(room);
      used.set(room, true);
      const [fields, [seconds, microseconds]] = await Promise.all([
        redis.hsetnx(key, 'id', freshCode()).then(() => redis.hgetall(key)),
        redis.time(),
        redis.pexpire(key, RELAY_LIMITS.memoryMs),
      ]);
      const [host, guest] = [0, 1].map((seat) => JSON.parse(fields[seat] ?? 'null'));
      return {
        memory: { id: fields.id, statuses: [host, guest] },
        nowMs: 1000 * seconds + microseconds / 1000,
      };
    },
    write: (room, seat, stored) =>
      Promise.all([
        redis.hset(keyOf(room), seat, JSON.stringify(stored)),
        redis.pexpire(keyOf(room), RELAY_LIMITS.memoryMs),
      ]),
  };
}
