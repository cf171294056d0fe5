import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BOARD, expectRefusal, folder, json, run, scratchFile, start } from './run';

const sweep = (vary, values, p1, ...rest) => [
  'sweep',
  '--vary',
  vary,
  '--values',
  values,
  '--p1',
  p1,
  ...rest,
];
const boards = scratchFile('boards.txt', `${BOARD}\n`);

test('one sweep gives the table and the plot of docs/ai.md', () => {
  const svg = join(folder, 'weights.svg');
  const { stdout } = run(
    sweep('weight', '0,1,2,5', 'paper', '--boards', 'assets/positions.jsonl', '--svg', svg),
  );
  const cellsOf = (line) =>
    line
      .split(/\||\s{2,}/)
      .map((cell) => cell.trim())
      .filter(Boolean)
      .join(';');
  const documented = readFileSync('docs/ai.md', 'utf8').split('\n').map(cellsOf);
  const rows = stdout.trim().split('\n').slice(1).map(cellsOf);
  expect([rows.length, rows.filter((row) => !documented.includes(row))]).toEqual([4, []]);
  expect(readFileSync(svg, 'utf8')).toBe(readFileSync('docs/weights.svg', 'utf8'));
});

test('boards are read as an editor saves them', () => {
  const typed = scratchFile(
    'typed.txt',
    Buffer.from(`\ufeff\r\n ${BOARD.toLowerCase()} \r\n\r\n`, 'utf16le'),
  );
  expect(json(...sweep('depth', ' 2, 1,2,', 'exact', '--boards', typed)).rows).toMatchObject([
    { value: 2, boards: 1, keys: 2, shortest: 1 },
    { value: 1, boards: 1, keys: null, shortest: 0 },
  ]);
});

test.each([
  [sweep('delay', '300', 'paper'), /either --p2.*or --boards/],
  [sweep('delay', '300', 'paper', '--boards', boards), /No time passes on a board/],
  [sweep('depth', '3', 'paper', '--boards', boards, '--rounds', '5'), /--rounds goes with --p2/],
  [sweep('weight', '1', 'master', '--p2', 'idle'), /"master", which has no weight/],
  [sweep('weight', '1,11', 'paper', '--p2', 'idle'), /weight in --values is "11".*0 to 10/],
  [sweep('weight', '1,'.repeat(51), 'paper', '--p2', 'idle'), /51 values.*1 to 50/],
  [sweep('depth', '1,2,3', 'paper', '--p2', 'idle', '--rounds', '7000'), /21,000.*at most 20,000/],
  [
    sweep(
      'depth',
      '1,2,3,4,5,6,7,8,9,10,11',
      'paper',
      '--boards',
      scratchFile('many.txt', `${BOARD}\n`.repeat(10_000)),
    ),
    /110,000 searches/,
  ],
  [
    sweep('depth', '3', 'paper', '--boards', scratchFile('bad.txt', `${BOARD}\nRGB`)),
    /Line 2: "RGB" is not a board/,
  ],
  [sweep('depth', '3', 'paper', '--boards', boards, '--seed', 'x'), /--seed goes with --p2/],
  [
    sweep('depth', '3', 'paper', '--boards', scratchFile('array.json', `[\n"${BOARD}"\n]`)),
    /Line 1: JSON must be .* all on one line/,
  ],
  [sweep('depth', '3', 'paper', '--boards', scratchFile('none.txt', '\n')), /No board/],
  [sweep('depth', '3', 'paper', '--boards', boards, '--svg', folder), /it is a folder/],
  [sweep('depth', '3', 'paper', '--boards', boards, '--svg', boards), /write over the boards/],
])('bad input is refused before any work: %#', (args, message) => {
  expectRefusal(run(args), message);
});

test.skipIf(process.platform === 'win32')('Ctrl-C reports what a shorter sweep would have', async () => {
  const args = sweep('delay', '100,200', 'exact', '--p2', 'idle', '--rows', '9');
  const { child, heard, ended } = start([...args, '--rounds', '1000', '--json']);
  await heard('stderr', /Rounds: 200\//);
  child.kill('SIGINT');
  const { stdout, stderr } = await ended;
  const { rounds } = JSON.parse(stdout).rows[0];
  expect(stderr).toContain(`Stopped after ${rounds} of 1,000 rounds`);
  expect(JSON.parse(stdout)).toEqual(json(...args, '--rounds', `${rounds}`));
});

test('the help lists only what users run', () => {
  const names = run(['--help']).stdout.match(/(?<=^ {2})[a-z]+(?= \[options)/gm);
  expect(names).toEqual(['play', 'solve', 'duel', 'sweep', 'rate', 'replay', 'review']);
});

test('comments among boards are skipped, and a JSON array gives each of its boards', () => {
  const csvOf = (text) =>
    run([...sweep('depth', '3', 'paper', '--boards', scratchFile('mixed.txt', text)), '--csv']).stdout;
  const mixed = `# Openings\n${BOARD}\n  // and two more\n${JSON.stringify([BOARD, { board: BOARD }])}\n`;
  expect([csvOf(mixed), csvOf(mixed)]).toEqual([
    csvOf(`${BOARD}\n`.repeat(3)),
    expect.stringMatching(/^depth,/),
  ]);
});
