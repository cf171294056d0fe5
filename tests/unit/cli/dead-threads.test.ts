// The built command, with worker threads that really die. Each test runs a copy whose worker file is rigged.
import { cpSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DUEL, folder, json, lessNodes, start } from './run';

let copies = 0;

/** `rig` is the body of a function that a worker runs on each job, before the job itself. It gets the job's `args`. */
function commandWith(rig) {
  const copy = join(folder, `copy-${++copies}`);
  cpSync('dist/cli', copy, { recursive: true });
  writeFileSync(join(copy, 'package.json'), '{"type": "module"}');
  renameSync(join(copy, 'worker.js'), join(copy, 'real-worker.js'));
  writeFileSync(
    join(copy, 'worker.js'),
    `import { parentPort } from 'node:worker_threads';
     let jobs = 0;
     const listen = parentPort.on.bind(parentPort);
     parentPort.on = (name, runJob) =>
       listen(name, (message) => {
         const args = message.argumentList.map(({ value }) => value);
         jobs++;
         ${rig}
         runJob(message);
       });
     await import('./real-worker.js');`,
  );
  return join(copy, 'marbles.js');
}

const DEATHS = [
  ['exits', 'process.exit(7)', /exited with code 7/],
  ['throws', 'throw new Error("out of marbles")', /out of marbles/],
];
const faultLines = (stderr) =>
  stderr.split('\n').filter((line) => line !== '' && !line.startsWith('Rounds: '));

test.each(DEATHS)('a thread that %s now and then is replaced, and costs no round', async (_, die) => {
  const args = [...DUEL, '--rounds', '8'];
  const { stdout, status } = await start([...args, '--json'], commandWith(`if (jobs === 2) ${die};`)).ended;
  expect([JSON.parse(stdout), status]).toEqual([json(...args), 0]);
});

test.each(DEATHS)(
  'if every thread %s on one round, those before it are reported and saved',
  async (_, die, cause) => {
    const file = join(folder, 'cut-short.json');
    const command = commandWith(`if (args[1] === 4) ${die};`);
    const { stdout, stderr, status } = await start(
      [...DUEL, '--rounds', '9', '--save', file, '--json'],
      command,
    ).ended;
    const shorter = json(...DUEL, '--rounds', '3');
    expect([JSON.parse(stdout), json('replay', file), status]).toEqual([shorter, lessNodes(shorter), 2]);
    expect(faultLines(stderr)).toEqual([
      expect.stringMatching(/^marbles: .*worker stopped.*after 3 of 9 rounds$/),
    ]);
    expect(stderr).toMatch(cause);
  },
);

test('a sweep keeps the rounds that every value has had', async () => {
  const sweep = [
    'sweep',
    '--vary',
    'delay',
    '--values',
    '200,400',
    '--p1',
    'paper',
    '--p2',
    'novice',
    '--rounds',
  ];
  const command = commandWith('if (args[0].number === 3) process.exit(1);');
  const { stdout, stderr, status } = await start([...sweep, '5', '--json'], command).ended;
  expect([JSON.parse(stdout), status]).toEqual([json(...sweep, '2'), 2]);
  expect(faultLines(stderr)).toEqual([expect.stringMatching(/after 2 of 5 rounds at each value$/)]);
});

test.each([[DUEL], [['rate', 'paper']], [['review', 'tests/fixtures/v1/timed.json']]])(
  '%j says in one line that its threads cannot start',
  async (args) => {
    const command = commandWith('');
    rmSync(join(command, '../real-worker.js'));
    const { stdout, stderr, status } = await start(args, command).ended;
    expect([stdout, faultLines(stderr), status]).toEqual(['', [expect.stringMatching(/worker stopped/)], 2]);
  },
);
