import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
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

test('the command in docs/ai.md gives its table and its plot', () => {
  const doc = readFileSync('docs/ai.md', 'utf8');
  const [, values] = /--values "([^"]+)"/.exec(doc);
  const svg = join(folder, 'heuristics.svg');
  const { stdout } = run(
    sweep('heuristic', values, 'paper', '--boards', 'assets/positions.jsonl', '--svg', svg),
  );
  const cellsOf = (line) =>
    line
      .split(/[|`]|\s{2,}/)
      .map((cell) => cell.trim())
      .filter(Boolean)
      .join(';');
  const documented = doc.split('\n').map(cellsOf);
  const rows = stdout.trim().split('\n').slice(1).map(cellsOf);
  expect([rows.length, rows.filter((row) => !documented.includes(row))]).toEqual([6, []]);
  expect(readFileSync(svg, 'utf8')).toBe(readFileSync('docs/heuristics.svg', 'utf8'));
});

test('a weight is swept as the formula that it stands for', () => {
  const [weighted] = json(...sweep('weight', '2', 'paper', '--boards', boards)).rows;
  const [typed] = json(...sweep('heuristic', '2*(5-x)', 'paper', '--boards', boards)).rows;
  expect(weighted).toEqual({ ...typed, value: 2, bot: 'paper@300:weight=2' });
});

test('a formula that is not finite ends a sweep on boards, and is only reported in rounds', () => {
  const onBoards = run(sweep('heuristic', 'd;1/(2-n)', 'paper', '--boards', boards));
  expectRefusal(
    onBoards,
    `h = 1/(2-n) is not a finite number where n = 2, in the search for red on the board "${BOARD}"`,
  );
  const inRounds = ['--p2', 'idle', '--rounds', '1', '--rows', '9'];
  for (const args of [
    sweep('heuristic', '1/0', 'paper@50', ...inRounds),
    ['duel', '--p1', 'paper@50:h=1/0', ...inRounds],
  ]) {
    const { status, stderr } = run(args);
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/1\/0 is not a finite number.*board ".*plays on/),
    ]);
  }
});

describe('an outside bot', () => {
  const library = pathToFileURL('dist/library/index.js');
  /** It answers with the first `count` keys of a shortest plan. */
  const botOf = (count) => {
    const source = `import { createInterface } from 'node:readline';
      import { solve } from '${library}';
      for await (const line of createInterface({ input: process.stdin }))
        console.log(JSON.stringify({ keys: (solve(JSON.parse(line).board, { planner: 'exact' }).keys ?? 'T').slice(0, ${count}) }));`;
    return ['--bot', `mine=node "${scratchFile(`bot-${count}.mjs`, source)}"`];
  };

  test('plays the rounds of its duel at each value', () => {
    const rest = ['--p2', 'paper@200', '--rounds', '2', '--ruleset', 'quick', ...botOf(30)];
    for (const row of json(...sweep('delay', '100,900', 'mine', ...rest)).rows) {
      const { wins } = json('duel', '--p1', `mine@${row.value}`, ...rest);
      expect(row).toMatchObject({ bot: `mine@${row.value}`, wins: wins[0], nodesPerPlan: null });
    }
  });

  test('is asked again on a board until it makes a run, or reaches its cap', () => {
    expect(json(...sweep('depth', '1,2', 'mine', '--boards', boards, ...botOf(1))).rows).toMatchObject([
      { solved: 0, shortest: 0, nodes: null },
      { solved: 1, keys: 2, shortest: 1, medianNodes: null },
    ]);
  });

  test('that fails is named, with the board', () => {
    const failed = run(sweep('depth', '3', 'mine', '--boards', boards, '--bot', 'mine=node -e ""'));
    expect([failed.status, failed.stderr]).toEqual([2, expect.stringContaining(`(board "${BOARD}")`)]);
  });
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
  [sweep('heuristic', 'd;3-y', 'paper', '--p2', 'idle'), /formula "3-y" in --values has "y" at character 3/],
  [sweep('depth', '3', 'paper', '--p2', 'idle', '--by', 'delay'), /needs --by-values/],
  [sweep('depth', '3', 'paper', '--p2', 'idle', '--by-values', '300'), /needs --by\n/],
  [
    sweep('weight', '1', 'paper', '--p2', 'idle', '--by', 'heuristic', '--by-values', 'd'),
    /Both variables set/,
  ],
  [sweep('depth', '3', 'paper', '--boards', boards, '--by', 'delay', '--by-values', '300'), /No time passes/],
  [
    sweep('delay', '300', 'paper', '--p2', 'idle', '--by', 'depth', '--by-values', '1,'.repeat(11)),
    /11 values.*1 to 10/,
  ],
  [
    sweep(
      'delay',
      '300,400',
      'paper',
      '--p2',
      'idle',
      '--by',
      'depth',
      '--by-values',
      '1,2',
      '--rounds',
      '6000',
    ),
    /24,000/,
  ],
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
