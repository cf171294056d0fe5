// These run the built command, as a person would.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

const COMMAND = 'dist/cli/marbles.js';
const BOARD = 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3';
const folder = mkdtempSync(join(tmpdir(), 'marbles-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (args, input = '') =>
  spawnSync(process.execPath, [COMMAND, ...args], { input, encoding: 'utf8' });
const json = (...args) => JSON.parse(run([...args, '--json']).stdout);
const DUEL = ['duel', '--p1', 'paper', '--p2', 'novice'];

function scratchFile(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function expectRefusal({ status, stderr }, message, code = 2) {
  expect(stderr).toMatch(/^marbles: [^\n]+\n$/);
  expect(stderr).toMatch(message);
  expect(status).toBe(code);
}

test.each(['play', 'solve', 'duel', 'replay', 'bench', 'tune', 'puzzles'])(
  '%s has help with an example',
  (name) => {
    expect(run([name, '--help'])).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/Examples?:\s+marbles /),
    });
  },
);

test.each([
  [['dual'], /"dual" is not a command/],
  [['--prot', '1'], /--prot/],
  [['play', '--port', '70000'], /--port is "70000"/],
  [['solve', 'RG(B)KO'], /5 columns/],
  [['solve', BOARD, '--goal', '5', '--planner', 'paper'], /only searches for a three/],
  [['solve', BOARD, '--depth', '31'], /--depth is "31".*1 to 30/],
  [['solve', BOARD.replace('(B)', '(R)')], /already matches: red in columns 1 to 3/],
  [['solve'], /No board/],
  [['duel', '--p1', 'paper'], /--p2/],
  [['duel', '--p1', 'human', '--p2', 'paper'], /--p1 is "human"/],
  [[...DUEL, '--rounds', '0'], /--rounds is "0"/],
  [[...DUEL, '--rounds', '251', '--save', join(folder, 'long.json')], /at most 250 rounds/],
  [[...DUEL, '--save', join(folder, 'missing', 'x.json')], /Cannot write/],
  [[...DUEL, '--bot', 'nameless'], /NAME=COMMAND/],
  [['replay', 'no-such-file'], /no such file/],
  [['replay', 'package.json'], /not a Lose Your Marble replay/],
])('%j is refused in one line', (args, message) => {
  expectRefusal(run(args), message);
});

describe('solve', () => {
  test('prints a plan, or null where none is within the cap', () => {
    expect(json('solve', BOARD)).toEqual({ keys: 'RD', expanded: expect.any(Number) });
    expect(json('solve', BOARD, '--planner', 'bfs', '--depth', '1')).toEqual({
      keys: null,
      expanded: expect.any(Number),
    });
  });

  test('reads boards as an editor saves them, and names a bad line', () => {
    const typed = Buffer.from(`\ufeff${BOARD}\r\n\r\n ${BOARD.toLowerCase()} \r\n`, 'utf16le');
    expect(
      run(['solve', '--json'], typed)
        .stdout.trim()
        .split('\n')
        .map((line) => JSON.parse(line).keys),
    ).toEqual(['RD', 'RD']);
    expectRefusal(run(['solve'], `${BOARD}\n${BOARD.replace('K', 'Z')}`), /Line 2: Column 1 has "Z"/);
  });
});

describe('duel and replay', () => {
  test('a saved duel replays to the same report, and an edited one exits 1', () => {
    const file = join(folder, 'duel.json');
    const duel = json(...DUEL, '--rounds', '3', '--save', file);
    expect(duel).toMatchObject({ wins: [3, 0], draws: 0, seats: [{ winRate: 1 }, { winRate: 0 }] });
    expect(json('replay', file)).toEqual(duel);
    const edited = scratchFile(
      'edited.json',
      readFileSync(file, 'utf8').replace('"winner": 1', '"winner": 2'),
    );
    expectRefusal(run(['replay', edited]), /edited/, 1);
  });

  test('a seed from a file cannot steer the terminal', () => {
    const file = join(folder, 'escape.json');
    run([...DUEL, '--seed', '\x1b[2J\x9b', '--save', file]);
    expect(run(['replay', file]).stdout).toContain('"\\u001b[2J\\u009b"');
  });

  test('a refused duel leaves no file behind', () => {
    run([...DUEL, '--save', join(folder, 'never.json'), '--bot', 'quits=exit 3', '--p1', 'quits']);
    expect(existsSync(join(folder, 'never.json'))).toBe(false);
  });
});

describe('an outside bot', () => {
  function duelWith(name, onLine) {
    const source = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => { ${onLine} });`;
    return run([
      'duel',
      '--bot',
      `mine=node "${scratchFile(`${name}.cjs`, source)}"`,
      '--p1',
      'mine@500',
      '--p2',
      'paper',
      '--json',
    ]);
  }

  test('gets the protocol’s view and no more, and with empty keys plays as idle does', () => {
    const { stdout, stderr } = duelWith('idle', `console.error(line); console.log('{"keys": ""}');`);
    const side = {
      board: expect.stringMatching(/ 3$/),
      counter: { colour: expect.any(String), value: 1 },
      incoming: 0,
    };
    expect(JSON.parse(stderr.split('\n')[0])).toEqual({ ...side, opponent: side, tick: 0, stepMs: 500 });
    expect(JSON.parse(stdout).rounds).toEqual(json('duel', '--p1', 'idle', '--p2', 'paper').rounds);
  });

  test.each([
    ['exits', 'process.exit(7)', /"mine" exited with code 7/],
    ['babbles', `console.log('{"keys": "XYZ"}')`, /"mine" answered .*XYZ/],
    ['is silent', '', /"mine" was silent for 10 s/],
  ])('that %s ends the run with the reason', (name, onLine, message) => {
    expectRefusal(duelWith(name, onLine), message);
  });
});

test('the server hands out only the game’s files, and says when its port is taken', async () => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  try {
    const [, port] = /http:\/\/127\.0\.0\.1:(\d+)/.exec(await once(server.stdout, 'data'));
    const status = async (path) =>
      (await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response'))[0].resume().statusCode;
    const paths = ['/?seed=x', '/../cli/marbles.js', '/%2e%2e/%2e%2e/package.json', '/%zz', '/'];
    expect(await Promise.all(paths.map(status))).toEqual([200, 404, 404, 404, 200]);
    expectRefusal(run(['play', '--port', port]), /already in use.*--port/);
  } finally {
    server.kill();
  }
});
