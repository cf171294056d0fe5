// `marbles play` as several relays that are joined by a real Redis, all on loopback.
import { spawn } from 'node:child_process';
import { expect, onTestFinished, test } from 'vitest';
import { openRoom, playUntil } from '../../tools/simulation/online/relay-client';
import { freePort } from '../browser/support/free-port';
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
  const confirmed = () => Math.min(...players.map(({ peer }) => peer.match?.flow.match.live.round.tick ?? 0));
  const playOn = () => {
    const from = confirmed();
    return playUntil(players, () => confirmed() > from + 300);
  };
  const untilWaiting = () =>
    playUntil(players, () => players.every(({ peer }) => peer.match.patienceMs !== null));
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
  await playUntil(players, () => players.every(({ peer }) => !peer.inPlay));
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
