import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { allOf } from '../../../tools/benchmark/figure';
import { expectRefusal, folder, scratchFile } from '../cli/run';
import { runTool } from './run';

const PLANNERS = ['planners', '--quick', '--json'];
const figuresOf = ({ stdout }) => JSON.parse(stdout).sections[0].figures;

test('the benchmark measures the real searches, and passes', () => {
  const run = runTool('bench', PLANNERS);
  expect(figuresOf(run)).toEqual(
    expect.arrayContaining([
      { label: 'exact has the recorded length for a three', value: '40 of 40' },
      { label: 'signature: hash of the plans', value: '390e3fa5342d2b92' },
    ]),
  );
  expect(run.status).toBe(0);
});

test('it fails when a search disagrees with the recorded fewest keys of one board', () => {
  const [first, ...rest] = readFileSync('assets/positions.jsonl', 'utf8').split('\n');
  const position = JSON.parse(first);
  mkdirSync(join(folder, 'assets'));
  scratchFile(
    'assets/positions.jsonl',
    [JSON.stringify({ ...position, three: position.three + 1 }), ...rest].join('\n'),
  );
  const run = runTool('bench', PLANNERS, folder);
  expect(figuresOf(run).filter(({ wrong }) => wrong)).toMatchObject([{ value: '39 of 40' }]);
  expect(run.stderr).toMatch(/A result is wrong.*for a three: 39 of 40/);
  expect(run.status).toBe(1);
});

test('a check of no cases is wrong', () => {
  expect(allOf('check', []).wrong).toBe(true);
});

test('it names the sections when given one that it lacks', () => {
  expectRefusal(runTool('bench', ['speed']), /"speed".*planners, sweeps/);
});
