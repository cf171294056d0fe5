// `marbles play --bot`, as a page on loopback reaches it.
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import WebSocket from 'ws';
import { isOwnPage } from '../../../src/server/own-page';
import { BOARD, expectRefusal, folder, run, scratchFile, start } from './run';

const side = { board: BOARD, counter: { colour: 'G', value: 1 }, incoming: 0 };
const QUESTION = JSON.stringify({ ...side, opponent: side, tick: 0, stepMs: 300 });
/** Its note is its process id, and only a kill ends it. */
const STAYER = scratchFile(
  'stayer.cjs',
  `process.stdin.on('data', () => console.log(JSON.stringify({ keys: 'T', note: String(process.pid) })));
   setTimeout(() => process.exit(), 90000);`,
);

async function serve(command) {
  const server = start(['play', '--port', '0', '--bot', `mine=${command}`]);
  const [host, port] = await server.heard('stdout', /127\.0\.0\.1:(\d+)/);
  const { localPort } = await (await fetch(`http://${host}/relay.json`)).json();
  const local = `127.0.0.1:${localPort}`;
  const connect = (headers = { origin: `http://${host}` }, name = 'mine') => {
    const socket = new WebSocket(`ws://${local}/bot?name=${encodeURIComponent(name)}`, { headers });
    onTestFinished(() => socket.terminate());
    return once(socket, 'open').then(() => socket);
  };
  return { ...server, host, port, local, connect };
}

async function ask(socket, question = QUESTION) {
  socket.send(question);
  return JSON.parse((await once(socket, 'message'))[0]);
}

const untilGone = (pid) => vi.waitFor(() => expect(() => process.kill(Number(pid), 0)).toThrow(), 30_000);

test('the bot is told the rule set that the page sends', async () => {
  const echo = scratchFile(
    'echo.cjs',
    `process.stdin.on('data', (line) => console.log(JSON.stringify({ keys: '', note: JSON.parse(line).ruleset })));`,
  );
  const socket = await (await serve(`node "${echo}"`)).connect();
  expect((await ask(socket, JSON.stringify({ ...JSON.parse(QUESTION), ruleset: 'quick' }))).note).toBe(
    'quick',
  );
});

test('no command runs for another origin, another host or another name', async () => {
  const mark = join(folder, 'ran');
  const { host, port, local, connect } = await serve(
    `node -e "fs.writeFileSync(process.argv[1], '')" "${mark}"`,
  );
  const strangers = [
    { origin: 'http://other.test' },
    { origin: 'null' },
    { origin: `http://127.0.0.1:${Number(port) + 1}` },
    { host: `other.test:${port}`, origin: `http://other.test:${port}` },
    { host: `127.0.0.1.other.test:${port}`, origin: `http://127.0.0.1.other.test:${port}` },
    {},
  ];
  const list = async (headers) =>
    (await once(get(`http://${local}/`, { headers, agent: false }), 'response'))[0];
  for (const headers of strangers) await expect(connect(headers)).rejects.toThrow(/403/);
  for (const headers of strangers) expect((await list(headers)).resume().statusCode).toBe(403);
  // The game's own port is the one that a proxy forwards, so it has no bots, whatever the headers say.
  await expect(
    once(new WebSocket(`ws://${host}/bot?name=mine`, { origin: `http://${host}` }), 'open'),
  ).rejects.toThrow();
  await expect(connect(undefined, 'echo hello')).rejects.toThrow(/404/);
  expect([(await (await list({ origin: `http://${host}` })).toArray()).join(''), existsSync(mark)]).toEqual([
    '{"bots":["mine"],"pages":[]}',
    false,
  ]);
  expect((await ask(await connect())).failure).toMatch(/"mine" exited with code 0/);
  expect(existsSync(mark)).toBe(true);
});

test.each([
  ['http://localhost:4997', true],
  ['http://[::1]:4997', true],
  ['http://127.0.0.1', false],
  ['https://127.0.0.1:4997', false],
  ['http://192.0.2.7:4997', false],
])('a page at %s is our own: %s', (origin, own) =>
  expect(isOwnPage({ headers: { origin } }, 4997)).toBe(own),
);

test.skipIf(process.platform === 'win32')(
  'a bot ends with its page, after a bad question, and with the command',
  async () => {
    const { child, connect } = await serve(`exec node "${STAYER}"`);
    const sockets = [await connect(), await connect(), await connect()];
    const pids = (await Promise.all(sockets.map((socket) => ask(socket)))).map(({ note }) => note);
    sockets[0].close();
    await untilGone(pids[0]);
    expect((await ask(sockets[1], '{"board": "rm"}')).failure).toMatch(/no question/);
    await untilGone(pids[1]);
    // The bot shares the command's standard error, which closes only when it has gone too.
    child.kill('SIGINT');
    expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
  },
);

test('a ninth seat is told why it cannot start', async () => {
  const { host, local, connect } = await serve('sort');
  for (let seat = 0; seat < 8; seat++) await connect();
  const ninth = new WebSocket(`ws://${local}/bot?name=mine`, { origin: `http://${host}` });
  expect(String((await once(ninth, 'message'))[0])).toMatch(/while 8 bots are playing/);
});

test.each([
  [['--bot', 'Human=x'], /your own seat/],
  [['--bot', 'paper=x'], /built in/],
  [['--bot', 'mine=python3', 'bot.py'], /in quotes/],
])('play %j is refused', (args, message) => {
  expectRefusal(run(['play', '--port', '0', ...args]), message);
});
