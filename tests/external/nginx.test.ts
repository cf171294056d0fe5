// `marbles play` behind a real nginx with the documented set-up, all on loopback.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { RELAY_LIMITS } from '../../src/core/online/limits';
import { routingKeyOf } from '../../src/core/online/visitor';
import { RelayConnection } from '../../src/net/relay-connection';
import { startNginx } from '../../tools/simulation/online/nginx';
import { openRoom, playUntil } from '../../tools/simulation/online/relay-client';
import { folder, start } from '../unit/cli/run';

async function startRelay(port = '0', ...options) {
  const command = start(['play', '--port', port, ...options]);
  const [, bound] = await command.heard('stdout', /127\.0\.0\.1:(\d+)/);
  return { ...command, port: bound };
}

async function proxy(relays, edit) {
  const nginx = await startNginx(
    relays.map(({ port }) => port),
    edit,
  );
  onTestFinished(nginx.stop);
  return nginx.address;
}

const textAt = async (url) => (await fetch(url)).text();

test('of four relays one is killed and brought back, and no room is left split', {
  timeout: 120_000,
}, async () => {
  const relays = await Promise.all([1, 2, 3, 4].map(() => startRelay()));
  const relay = await proxy(relays);
  const rooms = [];
  while (rooms.length < 12) rooms.push(await openRoom(`room ${rooms.length}`, { relay, speed: 0.5 }));
  const players = rooms.flat();
  onTestFinished(() => {
    for (const player of players) player.close();
  });
  const confirmed = () => players.map(({ peer }) => peer.match?.sync.length ?? 0);
  const playOn = () => {
    const from = confirmed();
    return playUntil(players, () => confirmed().every((length, index) => length > from[index] + 90));
  };
  await playOn();
  const homes = await Promise.all(
    rooms.map(([host]) => textAt(`${relay}socket.io/?room=${routingKeyOf(host.visitor)}`)),
  );
  const ids = await Promise.all(relays.map(({ port }) => textAt(`http://127.0.0.1:${port}/socket.io/`)));
  const victim = relays[ids.indexOf(homes[0])];
  const moved = rooms.filter((_room, index) => homes[index] === homes[0]);
  expect(moved.length).toBeLessThan(rooms.length);

  victim.child.kill('SIGKILL');
  await playUntil(players, () => moved.flat().every(({ connections }) => connections === 2));
  await playOn();

  await startRelay(victim.port);
  // One player reconnects at once, as after a reload, and so reaches another relay than the one that their friend is on.
  moved[0][1].moveTo(relay);
  await playUntil(players, () => moved.flat().every(({ connections }) => connections === 3));
  await playOn();
  expect(rooms.map((room) => room.map(({ connections }) => connections))).toEqual(
    rooms.map((room) => (moved.includes(room) ? [3, 3] : [1, 1])),
  );
  expect(players.filter(({ peer }) => !peer.inPlay)).toEqual([]);
});

test('with nginx’s default headers, a visitor who forges the rest gets no bot and no network address', async () => {
  const mark = join(folder, 'ran');
  const relay = await startRelay('0', '--bot', `mine=touch "${mark}"`);
  const own = `127.0.0.1:${relay.port}`;
  const address = await proxy([relay], (block) =>
    block.replace(/proxy_set_header X-Forwarded-For.*/, `proxy_set_header Host ${own};`),
  );
  const socket = new WebSocket(`${address.replace('http', 'ws')}bot?name=mine`, { origin: `http://${own}` });
  await expect(once(socket, 'open')).rejects.toThrow(/Unexpected server response/);
  expect(Object.keys(JSON.parse(await textAt(`${address}relay.json`)))).toEqual(['localPort']);
  expect(existsSync(mark)).toBe(false);
});

test('one client behind the proxy gets only its share of the rooms', async () => {
  const address = await proxy([await startRelay()]);
  const open = (index) =>
    new Promise((resolve) => {
      const listener = { changed: () => resolve('open'), refused: resolve, heard() {}, reported() {} };
      const connection = new RelayConnection(
        address,
        { role: 'host', secret: String(index).padStart(32, '0') },
        listener,
      );
      onTestFinished(() => connection.close());
    });
  for (let index = 0; index < RELAY_LIMITS.roomsAnAddress; index++) expect(await open(index)).toBe('open');
  expect(await open(99)).toMatch(/address already has 20 rooms/);
});
