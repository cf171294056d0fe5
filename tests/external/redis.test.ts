// `marbles play` as several relays that are joined by a real Redis, all on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createAdapter } from '@socket.io/redis-adapter';
import { Redis } from 'ioredis';
import { Server } from 'socket.io';
import { expect, onTestFinished, test } from 'vitest';
import { freePort } from '../../tools/simulation/free-port';
import { openRoom, playUntil } from '../../tools/simulation/online/relay-client';
import { expectRefusal, folder, run, start } from '../unit/cli/run';

async function startRedis(port, ...options) {
  const redis = spawn('redis-server', ['--bind', '127.0.0.1', '--port', port, '--save', '', ...options], {
    cwd: folder,
  });
  onTestFinished(() => void redis.kill('SIGKILL'));
  await new Promise((resolve, reject) => {
    redis.stdout.on('data', (text) => /ready to accept/i.test(text) && resolve());
    redis.on('error', () => reject(new Error('This test needs redis-server on the PATH')));
    redis.on('exit', () => reject(new Error('Redis did not start')));
  });
  return redis;
}

async function startRelay(redisPort) {
  const command = start(['play', '--port', '0', '--redis', `redis://127.0.0.1:${redisPort}`]);
  const [relay] = await command.heard('stdout', /http\S+/);
  return { ...command, relay, speed: 16 };
}

test('a match between two relays goes on through an outage of Redis and the death of one relay', async () => {
  const port = await freePort();
  const redis = await startRedis(port);
  const relays = await Promise.all([startRelay(port), startRelay(port)]);
  const players = await openRoom('two relays', ...relays);
  onTestFinished(() => {
    for (const player of players) player.close();
  });
  const [host, guest] = players;
  const confirmed = () =>
    Math.min(...players.map(({ peer }) => peer.match?.flow?.match.live.round.tick ?? 0));
  const playOn = () => {
    const from = confirmed();
    return playUntil(players, () => confirmed() > from + 300);
  };
  const untilWaiting = () =>
    playUntil(players, () => players.every(({ peer }) => peer.match.wait.leftMs !== null));
  await playOn();

  redis.kill('SIGKILL');
  await untilWaiting();
  for (const { heard } of relays) await heard('stderr', /^marbles: Redis at 127\.0\.0\.1:\d+ is down\./);
  await startRedis(port);
  await playOn();
  for (const { heard } of relays) await heard('stderr', /is back\n$/);

  relays[1].child.kill('SIGKILL');
  await untilWaiting();
  guest.moveTo(relays[0].relay);
  await playUntil(players, () => players.every(({ hasFinished }) => hasFinished));
  expect(host.hashes).toMatch(/^[\da-f]{16}/);
  expect(guest.hashes).toBe(host.hashes);
  expect([host.connections, guest.connections]).toEqual([1, 2]);
});

test('a Redis that cannot be used is named, without its password', async () => {
  const port = await freePort();
  const refusal = (url) => start(['play', '--port', '0', '--redis', url]).ended;
  expectRefusal(
    await refusal(`redis://:hush@127.0.0.1:${port}`),
    /Cannot use Redis at 127\.0\.0\.1:\d+ \(ECONNREFUSED\)/,
  );
  await startRedis(port, '--requirepass', 'other');
  const ended = await refusal(`redis://:hush@127.0.0.1:${port}`);
  expectRefusal(ended, /WRONGPASS/);
  expect(ended.stderr).not.toContain('hush');
  expectRefusal(run(['play', '--redis', 'localhost:6379']), /--redis must be a URL such as/);
});

async function playAcross(...relays) {
  const players = await openRoom('across', ...relays.map((relay) => ({ ...relay, speed: 1 })));
  onTestFinished(() => {
    for (const player of players) player.close();
  });
  const length = () => Math.min(...players.map(({ peer }) => peer.match?.sync.length ?? 0));
  const playOn = (from = length()) => playUntil(players, () => length() > from + 90);
  await playOn();
  return { players, playOn };
}

function connectTo(port) {
  const client = new Redis(Number(port), '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => client.disconnect());
  return client;
}

test('a subscription that is dropped with no word is noticed and made again', async () => {
  const port = await freePort();
  await startRedis(port);
  const subscribers = [];
  const proxy = createServer((near) => {
    const far = connect(Number(port), '127.0.0.1');
    for (const socket of [near, far]) socket.on('error', () => undefined);
    near
      .on('data', (bytes) => /subscribe/i.test(bytes) && subscribers.push(far))
      .pipe(far)
      .pipe(near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const relays = await Promise.all([startRelay(port), startRelay(proxy.address().port)]);
  const { playOn } = await playAcross(...relays);
  for (const far of subscribers) far.unpipe();
  await relays[1].heard('stderr', /is down.*is back/s);
  await playOn();
});

test('a refused subscription is reported, at the start and later', async () => {
  const port = await freePort();
  await startRedis(port);
  const admin = connectTo(port);
  const relay = await startRelay(port);
  await admin.acl('SETUSER', 'default', '-psubscribe');
  await relay.heard('stderr', /is down.*NOPERM/);
  expectRefusal(await start(['play', '--port', '0', '--redis', `redis://127.0.0.1:${port}`]).ended, /NOPERM/);
  await admin.acl('SETUSER', 'default', '+psubscribe');
  await relay.heard('stderr', /is back/);
});

test('another Socket.IO application on the same Redis cannot reach the players, and the relays share their memory', async () => {
  const port = await freePort();
  await startRedis(port);
  const relays = await Promise.all([startRelay(port), startRelay(port)]);
  const { players, playOn } = await playAcross(...relays);
  const other = new Server({ adapter: createAdapter(connectTo(port), connectTo(port)) });
  other.emit('refused', 'Not for you');
  other.disconnectSockets(true);
  await playOn();
  const [host, guest] = players;
  expect([host.connections, guest.connections]).toEqual([1, 1]);

  guest.close();
  host.peer.match.resign();
  await playUntil([host], () => host.peer.match.ending !== null);
  host.close();
  guest.moveTo(relays[1].relay);
  await playUntil([guest], () => guest.peer.match.ending !== null);
  expect(players.map(({ peer }) => peer.match.ending)).toEqual(Array(2).fill({ how: 'resigned', winner: 2 }));
});
