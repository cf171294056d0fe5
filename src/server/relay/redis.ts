// Joins this relay to others through Redis. Redis only carries messages and stores nothing, so after an outage play
// goes on from where it was.
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import type { ServerOptions } from 'socket.io';
import { InputError, messageOf } from '../../core/common/input-error';

const TIMEOUT_MS = 5000;
const RETRY_MS = 500;

export interface RedisConnection {
  adapter: ServerOptions['adapter'];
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
 * A Redis client that ignores failed commands. Socket.IO's adapter never awaits its commands, so a failure would be an
 * unhandled rejection and end the process. Nothing is lost, as the players resend what did not arrive.
 */
class ForgivingRedis extends Redis {
  override sendCommand(...command: Parameters<Redis['sendCommand']>): unknown {
    command[0].promise.catch(() => undefined);
    return super.sendCommand(...command);
  }
}

/** Connects to Redis, or throws if it cannot be used. Later, `report` is called when Redis goes down or is back. */
export async function joinRedis(url: string, report: (news: string) => void): Promise<RedisConnection> {
  const host = hostOf(url);
  const options = {
    lazyConnect: true,
    enableOfflineQueue: false,
    connectTimeout: TIMEOUT_MS,
    disconnectTimeout: 0,
    socketTimeout: TIMEOUT_MS,
    retryStrategy: () => RETRY_MS,
  };
  const clients = [new ForgivingRedis(url, options), new ForgivingRedis(url, options)];
  const close = (): void => {
    for (const client of clients) client.removeAllListeners('close').disconnect();
  };
  // When `connect` fails, it says only that the connection is closed. The real cause comes as an 'error' event.
  let cause: unknown;
  for (const client of clients)
    client.on('error', (error) => {
      cause ??= error;
    });
  try {
    await Promise.all(clients.map((client) => client.connect()));
    // Publish once as a test, because Redis may want a password, or this user may lack the right to publish.
    await clients[0].publish('socket.io-probe', '');
  } catch (error) {
    close();
    const why = (cause as NodeJS.ErrnoException | undefined)?.code ?? messageOf(cause ?? error);
    throw new InputError(`Cannot use Redis at ${host} (${why}); start it, or leave out --redis`);
  }
  let down = false;
  const follow = (): void => {
    if (down === clients.some(({ status }) => status !== 'ready')) return;
    down = !down;
    report(
      down
        ? `Redis at ${host} is down. Players on this relay go on; those on different relays wait for it`
        : `Redis at ${host} is back`,
    );
  };
  for (const client of clients) client.on('close', follow).on('ready', follow);
  return { adapter: createAdapter(clients[0], clients[1]), close };
}
