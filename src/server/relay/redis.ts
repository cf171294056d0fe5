// Joins this relay to others through Redis, which carries their messages and holds their memory of rooms. A match needs
// none of that memory, so after an outage play goes on from where it was.
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import { InputError, messageOf } from '../../core/common/input-error';
import { createRedisStore } from './redis-store';
import type { Cluster } from './relay';
import { freshCode } from './room-store';

const TIMEOUT_MS = 5000;
const RETRY_MS = 500;
const PROBE_MS = 1000;
/** The adapter's default key is shared by every Socket.IO application on a Redis, and they obey each other's commands. */
const ADAPTER_KEY = 'socket.io-lose-your-marble';
/** The adapter's channel for a room is this, followed by the room's name and "#". */
const CHANNELS = `${ADAPTER_KEY}#/#`;

export interface RedisConnection extends Cluster {
  close(): void;
}

/** Checks the URL and returns its host and port, which are safe to print because they leave out any password. */
function hostOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (parsed === null || !/^rediss?:$/.test(parsed.protocol) || parsed.host === '')
    throw new InputError('--redis must be a URL such as redis://127.0.0.1:6379');
  return parsed.host;
}

/**
 * A Redis client on which a failed command may be ignored. Socket.IO's adapter never awaits its commands, so a failure
 * would be an unhandled rejection and end the process. The players resend what did not arrive, and `probe` finds the
 * fault.
 */
class ForgivingRedis extends Redis {
  override sendCommand(...command: Parameters<Redis['sendCommand']>): unknown {
    command[0].promise.catch(() => undefined);
    return super.sendCommand(...command);
  }
}

/**
 * Throws unless this relay can both speak and listen. Subscribing again is harmless, and it makes the subscriber send a
 * command: one that only listened would never time out on a connection that has been dropped silently.
 */
async function probe(publisher: Redis, subscriber: Redis): Promise<void> {
  await Promise.all([subscriber.psubscribe(`${CHANNELS}*`), publisher.publish(`${CHANNELS}probe#`, '')]);
}

const reasonOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? messageOf(error);

/** Connects to Redis, or throws if it cannot be used. Later, `report` is called when Redis goes down or is back. */
export async function joinRedis(url: string, report: (news: string) => void): Promise<RedisConnection> {
  const host = hostOf(url);
  const options = {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResubscribe: false,
    autoResendUnfulfilledCommands: false,
    connectTimeout: TIMEOUT_MS,
    commandTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    disconnectTimeout: 0,
    retryStrategy: () => RETRY_MS,
  };
  const clients = [new ForgivingRedis(url, options), new ForgivingRedis(url, options)];
  const [publisher, subscriber] = clients;
  let timer: NodeJS.Timeout | undefined;
  let closed = false;
  const close = (): void => {
    closed = true;
    clearTimeout(timer);
    for (const client of clients) client.disconnect();
  };
  // A failed command says only that the connection is closed. The real cause comes as an 'error' event.
  let cause: unknown;
  for (const client of clients)
    client.on('error', (error) => {
      cause ??= error;
    });
  try {
    await Promise.all(clients.map((client) => client.connect()));
    await probe(publisher, subscriber);
  } catch (error) {
    close();
    throw new InputError(
      `Cannot use Redis at ${host} (${reasonOf(cause ?? error)}); start it, or leave out --redis`,
    );
  }
  const store = createRedisStore(publisher);
  await store
    .read(freshCode())
    .catch((error) =>
      report(
        `Redis at ${host} will not store rooms (${reasonOf(error)}), so a player who goes away is not counted as having lost`,
      ),
    );

  let down = false;
  const watch = async (): Promise<void> => {
    const fault = await probe(publisher, subscriber).then(
      () => null,
      (error) => {
        const isOpen = clients.every(({ status }) => status === 'ready');
        return isOpen ? reasonOf(error) : 'the connection is lost';
      },
    );
    if (closed) return;
    if (fault === null && down) report(`Redis at ${host} is back`);
    if (fault !== null && !down)
      report(
        `Redis at ${host} is down. Players on this relay go on; those on different relays wait for it (${fault})`,
      );
    down = fault !== null;
    timer = setTimeout(watch, PROBE_MS);
  };
  void watch();
  return { adapter: createAdapter(publisher, subscriber, { key: ADAPTER_KEY }), store, close };
}
