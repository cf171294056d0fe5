import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BOARD, DUEL, expectRefusal, folder, json, lessNodes, run, scratchFile, start } from './run';

test.each([
  'play',
  'solve',
  'duel',
  'sweep',
  'replay',
  'review',
  'rate',
  'bench',
  'tune',
  'calibrate',
  'puzzles',
])('%s has help with an example', (name) => {
  expect(run([name, '--help'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/Examples?:\s+marbles /),
  });
});

test.each([
  [['dual'], /"dual" is not a command/],
  [['--prot', '1'], /--prot/],
  [['play', '--port', '70000'], /--port is "70000"/],
  [['play', '--url', 'example.org/marbles'], /--url is "example.org\/marbles"; it must be a whole address/],
  [['replay', 'https://example.org/?race=1'], /truncated: the link stops before its replay/],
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
  [[...DUEL, '--save', folder], /it is a folder/],
  [['replay', 'tests/fixtures/v1/export.json'], /This is an export/],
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
    expectRefusal(run(['solve'], '{"kind": "opening"}'), /Line 1: JSON must be like/);
    expectRefusal(run(['solve'], 'R'.repeat(1e6)), /Line 1: It is over 65,536/);
  });

  test('reads the project’s own positions', () => {
    const lines = readFileSync('assets/positions.jsonl', 'utf8').split('\n').slice(0, 4);
    const { stdout } = run(['solve', '--planner', 'exact', '--json'], lines.join('\n'));
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line).keys.length),
    ).toEqual(lines.map((line) => JSON.parse(line).three));
  });

  test('answers a line before its input ends, and stops when nobody reads', async () => {
    const { child, heard, ended } = start(['solve']);
    child.stdin.write(`${BOARD}\n`);
    await heard('stdout', /RD/);
    await once(child.stdout.destroy(), 'close');
    child.stdin.write(`${BOARD}\n`);
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });
});

describe('duel and replay', () => {
  test('a saved duel replays to the same report, and an edited one exits 1', () => {
    const file = join(folder, 'duel.json');
    const duel = json(...DUEL, '--rounds', '3', '--save', file);
    expect(duel).toMatchObject({ wins: [3, 0], draws: 0, seats: [{ winRate: 1 }, { winRate: 0 }] });
    expect(json('replay', file)).toEqual(lessNodes(duel));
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
    ['exits', 'process.exit(7)', /"mine" exited with code 7.*round 1, tick 0, board "\S+ 3"/],
    ['babbles', `console.log('{"keys": "XYZ"}')`, /"mine" answered .*XYZ/],
    ['prints a debug line', `console.log('thinking')`, /debug lines belong on standard error/],
    [
      'exits while its child holds the pipe',
      `require('child_process').spawn('node', ['-e', 'setTimeout(() => {}, 30000)'], { stdio: 'inherit' }); process.exit(7)`,
      /"mine" exited with code 7/,
    ],
  ])('that %s ends the run with the reason', (name, onLine, message) => {
    expectRefusal(duelWith(name, onLine), message);
  });
});

test('the server hands out only the game’s files, also after a build removed them, and says when its port is taken', async () => {
  const copy = join(folder, 'dist');
  cpSync('dist', copy, { recursive: true });
  scratchFile('package.json', '{"type": "module"}');
  const [, port] = await start(['--port', '0'], join(copy, 'cli/marbles.js')).heard(
    'stdout',
    /127\.0\.0\.1:(\d+)/,
  );
  rmSync(copy, { recursive: true });
  const status = async (path) =>
    (await once(get({ host: '127.0.0.1', port, path, agent: false }), 'response'))[0].resume().statusCode;
  const paths = ['/?seed=x', '/../cli/marbles.js', '/%2e%2e/%2e%2e/package.json', '/%zz', '/sw.js'];
  expect(await Promise.all(paths.map(status))).toEqual([200, 404, 404, 404, 200]);
  expect(await (await fetch(`http://127.0.0.1:${port}/`)).text()).toBe(
    readFileSync('dist/page/index.html', 'utf8'),
  );
  const encodingFor = async (accepted) =>
    (
      await once(
        get({ host: '127.0.0.1', port, headers: { 'accept-encoding': accepted }, agent: false }),
        'response',
      )
    )[0].resume().headers['content-encoding'];
  expect(await Promise.all(['br, gzip', 'gzip;q=0', ''].map(encodingFor))).toEqual([
    'gzip',
    undefined,
    undefined,
  ]);
  expectRefusal(run(['play', '--port', port]), /already in use.*--port/);
});
