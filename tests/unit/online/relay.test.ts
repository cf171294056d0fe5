// The relay in this process, on loopback, with small limits.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { InputLog } from '../../../src/core/online/input-log';
import { MAX_SLICE_KEYS, RELAY_LIMITS } from '../../../src/core/online/limits';
import { VERSION } from '../../../src/core/online/protocol';
import { visitorOf } from '../../../src/core/online/visitor';
import { clientAddressOf } from '../../../src/server/relay/client-address';
import { Relay } from '../../../src/server/relay/relay';
import { openRoom, overhear } from './rooms';

const MATCH = '0'.repeat(16);
const KEYS = {
  kind: 'keys',
  match: MATCH,
  live: true,
  checksum: 0,
  heardChecksum: 0,
  from: 0,
  to: 9,
  keys: '5T',
  length: 9,
  heard: 0,
  lead: 0,
  check: null,
};
const ASK = { kind: 'ask', match: MATCH, heard: [0, 0] };
const secretOf = (number) => String(number).padStart(32, '0');

/** Returns the function that connects a visitor, and gives the relay's first word to them. */
async function startRelay(limits = {}) {
  const server = createServer();
  const relay = new Relay(server, undefined, { ...RELAY_LIMITS, ...limits });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.stop();
    server.close();
  });
  let visitors = 0;
  return async (role, code, extra = {}, extraHeaders = {}) => {
    const auth = { ...VERSION, role, code, secret: secretOf(++visitors), ...extra };
    const options = { auth, extraHeaders, transports: ['websocket'], forceNew: true, reconnection: false };
    const socket = io(`http://127.0.0.1:${server.address().port}`, options);
    const next = (event) => new Promise((resolve) => socket.once(event, (...news) => resolve(news)));
    const [refused, gone] = [next('refused').then(([reason]) => reason), next('disconnect')];
    const first = await Promise.race([
      next('welcome').then(() => [visitorOf(auth)]),
      refused.then((refusal) => [{ refusal }]),
    ]);
    return { ...first[0], refused, gone, next, send: (message) => socket.emit('news', message), socket };
  };
}

test('a message goes to its own room, marked with its true sender, and with no stray field', async () => {
  const visit = await startRelay();
  const [host, stranger] = [await visit('host'), await visit('host')];
  const [guest, watcher] = [await visit('guest', host.invitation), await visit('watcher', host.room)];
  const heard = [host, watcher].map(({ next }) => next('news'));
  stranger.send(KEYS);
  guest.send({ ...KEYS, role: 'host' });
  expect(await Promise.all(heard)).toEqual(Array(2).fill([{ role: 'guest', id: guest.id }, KEYS]));
});

test('no link leads to a seat that it was not meant for', async () => {
  const visit = await startRelay();
  const host = await visit('host');
  expect((await visit('watcher', host.room)).invitation).toBeNull();
  expect((await visit('guest', host.room)).room).not.toBe(host.room);
  for (const secret of [host.invitation, host.room, host.id])
    expect((await visit('host', undefined, { secret })).room).not.toBe(host.room);
});

test('another relay gives the same secret the same room', async () => {
  const [first, second] = [await (await startRelay())('host'), await (await startRelay())('host')];
  expect([second.id, second.room, second.invitation]).toEqual([first.id, first.room, first.invitation]);
});

test.each([
  [{ rules: 2 }, /another version/],
  [{ protocol: 0 }, /another version/],
  [{ secret: 'short' }, /could not read/],
  [{ role: 'guest' }, /could not read/],
])('a ticket with %j is refused', async (slip, reason) => {
  const visit = await startRelay();
  expect((await visit('host', undefined, slip)).refusal).toMatch(reason);
});

test('past a limit the next is refused, one who comes back is not, and a place that is left is free', async () => {
  const visit = await startRelay({ rooms: 1, watchers: 2, guests: 1 });
  const host = await visit('host');
  expect((await visit('host')).refusal).toMatch(/already has 1 room,/);
  const others = [await visit('watcher', host.room), await visit('watcher', host.room)];
  expect((await visit('watcher', host.room)).refusal).toMatch(/already has 2 watchers/);
  const again = () => visit('guest', host.invitation, { secret: secretOf(99) });
  const guest = await again();
  expect((await visit('guest', host.invitation)).refusal).toMatch(/already open in 1 page,/);
  others.push(await again());
  expect(await guest.refused).toMatch(/another tab/);
  for (const { send, gone } of [host, ...others]) {
    send(null);
    await gone;
  }
  expect((await visit('host')).refusal).toBeUndefined();
});

test.each([
  ['a watcher’s keys', 'watcher', KEYS, /could not read/],
  ['a player’s nonsense', 'host', { ...KEYS, keys: 'drop table' }, /could not read/],
  ['a long message', 'host', { ...KEYS, keys: '1T'.repeat(4100) }, /over 8,192 bytes/],
])('%s ends the connection with the reason', async (_, role, message, reason) => {
  const visitor = await (await startRelay())(role, secretOf(7));
  visitor.send(message);
  expect(await visitor.refused).toMatch(reason);
  await visitor.gone;
});

test('the longest slice that a player can send is within the limit', () => {
  const log = new InputLog();
  for (let key = 0; key < 2 * MAX_SLICE_KEYS; key++) log.write(key * 160, 'T');
  const longest = { ...KEYS, ...log.slice(0, MAX_SLICE_KEYS), check: [324_000, 2 ** 32 - 1, '0'.repeat(16)] };
  expect(JSON.stringify(longest).length).toBeLessThan(RELAY_LIMITS.messageBytes);
});

test('a flood is cut off at the rate limit', async () => {
  const visit = await startRelay({ messages: 5, windowMs: 60_000 });
  const host = await visit('host');
  const watcher = await visit('watcher', host.room);
  const heard = [];
  host.socket.on('news', (_from, { kind }) => heard.push(kind));
  for (let sent = 0; sent < 20; sent++) watcher.send(ASK);
  expect(await watcher.refused).toMatch(/over 5 messages in 60 seconds/);
  (await visit('guest', host.invitation)).send(KEYS);
  await expect.poll(() => heard, { timeout: 30_000 }).toEqual([...Array(5).fill('ask'), 'keys']);
});

test('a room in which nothing is played is closed, however much it sends', async () => {
  const host = await (await startRelay({ windowMs: 20, idleMs: 60 }))('host');
  const timer = setInterval(() => host.send(KEYS), 10);
  onTestFinished(() => clearInterval(timer));
  expect(await host.refused).toMatch(/Nothing was played/);
});

test('one address gets only its share of the rooms, and can still join another’s', async () => {
  const visit = await startRelay({ roomsAnAddress: 2 });
  const from = (address, role = 'host', code = undefined) =>
    visit(role, code, {}, { 'x-forwarded-for': address });
  const first = await from('192.0.2.1');
  await from('198.51.100.9, 192.0.2.1', 'watcher', secretOf(500));
  expect((await from('192.0.2.1')).refusal).toMatch(/address already has 2 rooms/);
  const other = await from('192.0.2.2');
  expect((await from('192.0.2.1', 'guest', other.invitation)).refusal).toBeUndefined();
  first.send(null);
  await first.gone;
  expect((await from('192.0.2.1')).refusal).toBeUndefined();
});

test.each([
  ['127.0.0.1', undefined, '127.0.0.1'],
  ['::ffff:127.0.0.1', '192.0.2.1, 127.0.0.1', '127.0.0.1'],
  ['::ffff:192.0.2.7', '198.51.100.1', '192.0.2.7'],
  ['::1', '2001:db8:0:1:aaaa::1', '8193:3512:0:1'],
  ['::1', 'nonsense', 'unknown'],
])('a request from %s for %s counts against %s', (remoteAddress, forwarded, address) => {
  expect(clientAddressOf({ socket: { remoteAddress }, headers: { 'x-forwarded-for': forwarded } })).toBe(
    address,
  );
});

test('the last status of each player is remembered after they go, and that of no other visitor', async () => {
  const visit = await startRelay();
  const host = await visit('host');
  const [guest, third] = [await visit('guest', host.invitation), await visit('guest', host.invitation)];
  const room = openRoom();
  const status = overhear(room, room.host, room.guest, 'status');
  const recall = async (visitor) => {
    visitor.send({ kind: 'recall' });
    return (await visitor.next('report'))[0];
  };
  for (const visitor of [host, guest, third]) {
    visitor.send({ ...status, config: { ...status.config, guest: guest.id } });
    await recall(visitor);
    visitor.socket.disconnect();
  }
  const { statuses } = await recall(await visit('watcher', host.room));
  expect(statuses.map(({ from }) => from.id)).toEqual([host.id, guest.id]);
});
