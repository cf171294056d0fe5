// The rule set, as the command and the library take it.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { duel, parseBoard, playChain, press } from '../../../src/index';
import { expectRefusal, folder, json, run } from './run';

const DUEL = ['duel', '--p1', 'level4', '--p2', 'level3', '--rounds', '2'];
const QUICK = ['--ruleset', 'quick'];

test('a duel is Classic unless it is told otherwise, and its replay keeps the rule set', async () => {
  const path = join(folder, 'quick.json');
  const quick = json(...DUEL, ...QUICK, '--save', path);
  expect(json(...DUEL, '--ruleset', 'classic')).toEqual(json(...DUEL));
  expect(quick.rounds).not.toEqual(json(...DUEL).rounds);
  expect(json('replay', path)).toMatchObject({ ruleset: 'quick', rounds: quick.rounds });
  expect(await duel({ p1: 'level4', p2: 'level3', rounds: 2, ruleset: 'quick' })).toEqual(quick);
});

test('a sweep plays the rounds that a duel does', () => {
  const sweep = ['sweep', '--vary', 'delay', '--values', '420', ...DUEL.slice(1), ...QUICK];
  expect(json(...sweep)).toMatchObject({
    ruleset: 'quick',
    rows: [{ nodesPerPlan: json(...DUEL, ...QUICK).seats[0].nodesPerPlan }],
  });
});

test('rate gives a seat about the same even delay under both, and follows the last replay', () => {
  const [classic, quick] = ['classic', 'quick'].map((ruleset) => {
    const path = join(folder, `rated-${ruleset}.json`);
    json(
      'duel',
      '--p1',
      'paper@700',
      '--p2',
      'exact@800',
      '--rounds',
      '4',
      '--ruleset',
      ruleset,
      '--save',
      path,
    );
    return path;
  });
  const rated = [[quick, classic], [classic, quick], [quick]].map((paths) =>
    json('rate', '--seat', '1', '--replay', ...paths),
  );
  expect(rated.map(({ ruleset }) => ruleset)).toEqual([undefined, 'quick', 'quick']);
  for (const { evenMs } of rated) expect(Math.abs(evenMs - 700)).toBeLessThan(90);
});

test.each([
  [[...DUEL, '--ruleset', 'fast'], /--ruleset is "fast"; it must be one of quick, classic/],
  [['rate', '--seat', '1', '--replay', 'any.json', ...QUICK], /each replay says which rule set/],
  [
    ['sweep', '--vary', 'depth', '--values', '3', '--p1', 'paper', '--boards', 'any', ...QUICK],
    /--ruleset goes with --p2/,
  ],
])('%j is refused', (args, message) => {
  expectRefusal(run(args), message);
});

test('a bot is told of Quick, and of nothing in a Classic round', async () => {
  const told = async (ruleset) => {
    const seen = new Set();
    const plan = (view) => seen.add('ruleset' in view && view.ruleset) && '';
    await duel({ p1: { name: 'mine', plan }, p2: 'paper', ruleset });
    return [...seen];
  };
  expect([await told('quick'), await told(undefined)]).toEqual([['quick'], [false]]);
});

test('playChain scores each link by the rule set', () => {
  const board = press(parseBoard('OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO 3'), 'U');
  const sent = (ruleset) => playChain(board, undefined, { ruleset }).sent;
  expect([playChain(board).sent, sent(undefined), sent('classic'), sent('quick')]).toEqual([4, 4, 4, 8]);
  expect(() => sent('fast')).toThrow('ruleset is "fast"; it must be one of quick, classic');
});
