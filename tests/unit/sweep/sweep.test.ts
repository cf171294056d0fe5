import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { identify } from '../../../src/core/address/identify';
import { loadPositions } from '../../../src/core/sweep/board-sets';
import { formatSvg } from '../../../src/core/sweep/chart';
import { formatCsv } from '../../../src/core/sweep/csv';
import { readDesign } from '../../../src/core/sweep/design';
import { findingsOf } from '../../../src/core/sweep/findings';
import { formatExperimentFragment, parseExperimentFragment } from '../../../src/core/sweep/fragment';
import { runTrial } from '../../../src/core/sweep/run-trial';
import { trialsOf } from '../../../src/core/sweep/trials';
import { duel, solve } from '../../../src/index';

const ROUNDS = { vary: 'delay', values: '100,2000', p1: 'exact', p2: 'level3', rounds: '3', rows: '9' };
const BOARDS = { vary: 'depth', values: '1,3,15', p1: 'paper:weight=2', boards: 'all' };

async function sweep(fields, boards = []) {
  const design = readDesign(fields, '');
  return findingsOf(
    design,
    (await Promise.all(trialsOf(design, boards).map((trial) => runTrial(trial)))).flat(),
  );
}

const won = (points) => ({ kind: 'round', points, plans: 1, nodes: 1 });

test('a row is the duel at that value', async () => {
  for (const row of (await sweep(ROUNDS)).rows) {
    const { wins, draws, seats } = await duel({ p1: `exact@${row.value}`, p2: 'level3', rounds: 3, rows: 9 });
    const { player, winRate, interval, nodesPerPlan } = seats[0];
    expect(row).toEqual({
      value: row.value,
      bot: player,
      rounds: 3,
      wins: wins[0],
      draws,
      winRate,
      interval,
      nodesPerPlan,
    });
  }
});

test('with a second variable, each pair is a row, and each of its values a line', async () => {
  const fields = { ...ROUNDS, p1: 'paper', rounds: '1' };
  const findings = await sweep({ ...fields, by: 'depth', 'by-values': '1,15' });
  for (const depth of [1, 15]) {
    const { rows } = await sweep({ ...fields, p1: `paper:depth=${depth}` });
    expect(findings.rows.filter(({ byValue }) => byValue === depth)).toEqual(
      rows.map((row) => ({ ...row, byValue: depth })),
    );
  }
  expect(formatCsv(findings)).toMatch(/^delay,depth,bot,.*\n100,1,.*\n2000,1,.*\n100,15,.*\n2000,15,.*\n$/);
  const svg = formatSvg(findings);
  const strokesOf = (tag) =>
    [...svg.matchAll(new RegExp(`<${tag}[^>]* stroke="(#\\w+)"`, 'g'))].map(([, colour]) => colour);
  expect(new Set(strokesOf('polyline')).size).toBe(2);
  expect(strokesOf('line x2="24"')).toEqual(strokesOf('polyline'));
  expect(svg).toMatch(/>depth cap 1<.*>depth cap 15</s);
});

test('a draw is half a win', async () => {
  const { rows } = await sweep({ ...ROUNDS, p1: 'idle', p2: 'idle', values: '300' });
  expect(rows).toMatchObject([{ wins: 0, draws: 3, winRate: 0.5 }]);
});

test('a row is the solves at that value, against the recorded fewest keys', async () => {
  const positions = loadPositions().slice(0, 30);
  const { rows } = await sweep(
    BOARDS,
    positions.map(({ board }) => board),
  );
  const mean = (figures) => figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
  for (const row of rows) {
    const answers = positions.map(({ board }) => solve(board, { weight: 2, depth: row.value }));
    const lengths = answers.flatMap(({ keys }) => keys?.length ?? []);
    expect(row).toMatchObject({
      boards: 30,
      solved: lengths.length,
      keys: mean(lengths),
      shortest: mean(answers.map(({ keys }, index) => Number(keys?.length === positions[index].three))),
      nodes: mean(answers.map(({ expanded }) => expanded)),
      medianNodes: answers.map(({ expanded }) => expanded).sort((a, b) => a - b)[15],
    });
  }
  expect(rows[0].solved).toBeLessThan(rows[2].solved);
});

test('one that is cut short counts only what every value has had', () => {
  const design = readDesign(ROUNDS, '');
  expect(findingsOf(design, [won(1)])).toBeNull();
  expect(findingsOf(design, [won(1), won(0), won(0)]).rows).toMatchObject([
    { rounds: 1, winRate: 1 },
    { rounds: 1, winRate: 0 },
  ]);
});

describe('a link', () => {
  test.each([
    BOARDS,
    { ...ROUNDS, seed: ' a&b#c=+%, "d". ', specials: 'wild', p2: 'paper@50,10:weight=0' },
    { ...ROUNDS, seed: '' },
    {
      ...BOARDS,
      vary: 'heuristic',
      values: '5 x; d + 2 max(0, 3-n)',
      p1: 'paper',
      by: 'depth',
      'by-values': '3,6',
    },
    { ...ROUNDS, p1: 'paper', by: 'heuristic', 'by-values': 'd+1;min(k, 4)' },
    { ...BOARDS, vary: 'weight', values: '0,1.5', p1: 'paper' },
  ])('repeats %j, also from the middle of a message', (fields) => {
    const design = readDesign(fields, '');
    expect(parseExperimentFragment(formatExperimentFragment(design))).toEqual(design);
    expect(
      parseExperimentFragment(
        identify(`Try http://localhost/#${formatExperimentFragment(design)}. Good?`).fragment,
      ),
    ).toEqual(design);
  });

  test.each([
    ['experiment=pause&values=1&p1=paper&p2=idle', /"pause".*delay, depth, heuristic, weight/],
    ['experiment=depth&p1=paper&p2=idle', /needs values/],
    ['experiment=depth&values=1&p1=paper&boards=mine', /"mine".*all, opening/],
    ['experiment=depth&values=1,2&p1=paper&p2=idle&rounds=20000', /at most 20,000 rounds/],
  ])('%s is refused', (link, message) => {
    expect(() => parseExperimentFragment(link)).toThrow(message);
  });
});

test('a plus in a link is a plus in a formula, and a space between numbers', () => {
  const valuesOf = (fields) => parseExperimentFragment(`experiment=${fields}&p1=paper&p2=idle`).values;
  expect(valuesOf('heuristic&values=d+1;2+k')).toEqual(['d+1', '2+k']);
  expect(valuesOf('depth&values=1%2C2+3')).toEqual([1, 2, 3]);
});

describe('text stays text', () => {
  const findingsWith = (seed) => findingsOf(readDesign({ ...ROUNDS, seed }, ''), [won(1), won(0)]);

  test.each([
    ['=1+1', "'=1+1"],
    [' +cmd', "' +cmd"],
    ['-2', "'-2"],
    ['@SUM(A1)', "'@SUM(A1)"],
    ['\t=1\n=2', '\\u0009=1\\u000a=2'],
    ['a,"b",=c', 'a,"b",=c'],
  ])('the seed %j in CSV', (seed, cell) => {
    const { data } = Papa.parse(formatCsv(findingsWith(seed)).trim(), { header: true });
    expect(data).toMatchObject([
      { delay: '100', seed: cell, winRate: '1' },
      { delay: '2000', seed: cell, winRate: '0' },
    ]);
  });

  test('a seed in SVG', () => {
    expect(formatSvg(findingsWith('</text><a b="c">&\uffff'))).toContain(
      '&#60;/text&#62;&#60;a b=&#34;c&#34;&#62;&#38;\ufffd',
    );
  });
});

describe('the plot', () => {
  const dots = (svg) =>
    [...svg.matchAll(/<circle cx="(\d+)" cy="(\d+)"/g)].map(([, x, y]) => [Number(x), Number(y)]);

  test('puts each point at its label and on its line, whatever the order of the values', () => {
    const svg = formatSvg(
      findingsOf(readDesign({ ...ROUNDS, values: '800,200,400' }, ''), [won(0), won(1), won(0.5)]),
    );
    const labelAt = (text, axis) => Number(new RegExp(` ${axis}="(\\d+)"[^>]*>${text}<`).exec(svg)[1]);
    expect(dots(svg)).toEqual(
      [
        [200, '100%'],
        [400, '50%'],
        [800, '0%'],
      ].map(([value, rate]) => [labelAt(value, 'x'), labelAt(rate, 'y') - 4]),
    );
  });

  test('can be drawn for one value, and for boards of which none is solved', async () => {
    const { board } = loadPositions().find(({ three }) => three > 2);
    const svg = formatSvg(await sweep({ ...BOARDS, values: '1' }, [board]));
    expect([dots(svg).length, /NaN|Infinity|undefined/.test(svg)]).toEqual([3, false]);
  });
});
