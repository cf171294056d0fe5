// A duel that cannot finish, and outputs that cannot be written. Signals and limits are POSIX's.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { runs } from '../../browser/support/chromium';
import { BOARD, COMMAND, DUEL, expectRefusal, folder, json, lessNodes, run, scratchFile, start } from './run';

const inShell = (script, ...args) =>
  spawnSync('sh', ['-c', script, process.execPath, COMMAND, ...args], { encoding: 'utf8' });

/** Waits through each round, and does `atRound3` when that starts. */
function outsider(name, atRound3) {
  const source = `let round = 0;
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      if (JSON.parse(line).tick === 0 && ++round === 3) { ${atRound3} } else console.log('{"keys": ""}');
    });`;
  return ['duel', '--bot', `mine=node "${scratchFile(name, source)}"`, '--p1', 'mine@2000', '--p2', 'paper'];
}

test('a bot’s crash leaves the finished rounds reported and saved', () => {
  const file = join(folder, 'crash.json');
  const { status, stdout, stderr } = run([
    ...outsider('crash.cjs', 'process.exit(1)'),
    '--rounds',
    '9',
    '--save',
    file,
    '--json',
  ]);
  expect(stderr).toMatch(
    /exited with code 1.*\(round 3, tick 0, board ".+"\)\. Stopped after 2 of 9 rounds\n$/,
  );
  expect([status, JSON.parse(stdout).rounds.length, json('replay', file)]).toEqual([
    2,
    2,
    lessNodes(JSON.parse(stdout)),
  ]);
});

test('a closed standard error stops nothing', async () => {
  const { child, ended } = start([...DUEL, '--rounds', '12', '--json']);
  child.stderr.destroy();
  const { status, stdout } = await ended;
  expect([status, JSON.parse(stdout).rounds.length]).toEqual([0, 12]);
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  test('Ctrl-C reports the rounds so far, as a shorter duel would have', async () => {
    const { child, heard, ended } = start([
      ...DUEL,
      '--rounds',
      '250',
      '--save',
      join(folder, 'cut.json'),
      '--json',
    ]);
    await heard('stderr', /Rounds: 25\//);
    child.kill('SIGINT');
    const { signal, stdout, stderr } = await ended;
    const { length } = JSON.parse(stdout).rounds;
    expect([signal, stderr]).toEqual(['SIGINT', expect.stringContaining(`Stopped after ${length} of 250`)]);
    expect(JSON.parse(stdout)).toEqual(json(...DUEL, '--rounds', `${length}`));
    expect(json('replay', join(folder, 'cut.json'))).toEqual(lessNodes(JSON.parse(stdout)));
  });

  test('a hang-up ends an outside bot that would run on', async () => {
    const duel = outsider('stays.cjs', `console.error('staying'); setTimeout(() => {}, 90000)`);
    const { child, heard, ended } = start([...duel, '--rounds', '9', '--json']);
    await heard('stderr', /staying/);
    child.kill('SIGHUP');
    // The bot shares standard error, which closes only when it has gone too.
    const { signal, stdout } = await ended;
    expect([signal, JSON.parse(stdout).rounds.length]).toEqual(['SIGHUP', 2]);
  });

  test('a save that fails leaves the old file whole, and the report printed', () => {
    const file = scratchFile('old.json', 'precious');
    const failed = inShell('ulimit -f 1; exec "$0" "$@"', ...DUEL, '--save', file, '--json');
    expectRefusal(failed, /Cannot write.*too large/);
    expect([readFileSync(file, 'utf8'), JSON.parse(failed.stdout).wins]).toEqual(['precious', [1, 0]]);
    expect(readdirSync(folder).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  test('a save goes through a link, and keeps the file’s permissions', () => {
    const [file, link] = [scratchFile('private.json', ''), join(folder, 'link.json')];
    chmodSync(file, 0o600);
    symlinkSync(file, link);
    expect(lessNodes(json(...DUEL, '--save', link))).toEqual(json('replay', file));
    expect([lstatSync(link).isSymbolicLink(), statSync(file).mode & 0o777]).toEqual([true, 0o600]);
  });

  test.runIf(existsSync('/dev/full'))('a full disk is named', () => {
    expectRefusal(inShell('exec "$0" "$@" > /dev/full', 'solve', BOARD), /the disk is full/);
  });

  test('the browser tests pass over a Chromium that only asks to be installed', () => {
    const stub = scratchFile('chromium', '#!/bin/sh\necho "requires the chromium snap" >&2\nexit 1\n');
    chmodSync(stub, 0o755);
    expect([runs(stub), runs(process.execPath)]).toEqual([false, true]);
  });
});
