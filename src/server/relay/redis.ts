// Joins this relay to others. Redis only carries messages, so play goes on where it was once Redis is back.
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

/** Without its password. */
function placeOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : null;
  if (parsed === null || !/^rediss?:$/.test(parsed.protocol) || parsed.host === '')
    throw new InputError('--redis must be a URL such as redis://127.0.0.1:6379');
  return parsed.host;
}

/** The adapter awaits no command, so one that failed would end the process. The players send what is lost again. */
class ForgivingRedis extends Redis {
  override sendCommand(...command: Parameters<Redis['sendCommand']>): unknown {
    command[0].promise.catch(() => undefined);
    return super.sendCommand(...command);
  }
}

/** `report` hears when Redis goes down, and when it is back. */
export async function joinRedis(url: string, report: (news: string) => void): Promise<RedisConnection> {
  const place = placeOf(url);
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
  // A failed connect says only that the connection is closed. The cause comes as an event.
  let cause: unknown;
  for (const client of clients)
    client.on('error', (error) => {
      cause ??= error;
    });
  try {
    await Promise.all(clients.map((client) => client.connect()));
    // A password may be wanted, or a user may lack the right to publish.
    await clients[0].publish('socket.io-probe', '');
  } catch (error) {
    close();
    const why = (cause as NodeJS.ErrnoException | undefined)?.code ?? messageOf(cause ?? error);
    throw new InputError(`Cannot use Redis at ${place} (${why}); start it, or leave out --redis`);
  }
  let down = false;
  const follow = (): void => {
    if (down === clients.some(({ status }) => status !== 'ready')) return;
    down = !down;
    report(
      down
        ? `Redis at ${place} is down. Players on this relay go on; those on different relays wait for it`
        : `Redis at ${place} is back`,
    );
  };
  for (const client of clients) client.on('close', follow).on('ready', follow);
  return { adapter: createAdapter(clients[0], clients[1]), close };
}
