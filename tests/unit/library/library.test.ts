import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createStream } from '../../../src/core/rules/random';
import { dealBoard } from '../../../src/core/rules/round';
import * as library from '../../../src/index';
import { BOARD, json, run } from '../cli/run';
import { play, roundWith, SEEDED, wait } from '../support/rounds';

const { duel, formatBoard, InputError, parseBoard, playChain, press, readReplay, solve } = library;
const failureOf = (call) =>
  (async () => call())().then(
    () => null,
    (error) => error,
  );
const against = (p1, rest = {}) => duel({ p1, p2: 'level1', rows: 9, ...rest });

test('it exports these, and they stay', () => {
  expect(Object.keys(library).sort().join(' ')).toBe(
    'InputError KEYS duel formatBoard parseBoard playChain press readReplay solve',
  );
});

test('its build imports nothing, and names nothing of Node or of a page', () => {
  const code = readFileSync('dist/library/index.js', 'utf8').replace(/\/\*[\s\S]*?\*\/|\/\/.*/g, '');
  expect(code).toContain('function playChain');
  expect(
    code.match(
      /^import\b|\b(?:import|require)\(|\bprocess\.|\bnavigator\b|createElement|Phaser|Math\.random/gm,
    ),
  ).toBeNull();
});

describe('it answers as the command does', () => {
  test('for a board', () => {
    expect(solve(parseBoard(BOARD), { weight: 0.5, depth: 4 })).toStrictEqual(
      json('solve', BOARD, '--weight', '0.5', '--depth', '4'),
    );
  });

  test('for a duel, with nodes', async () => {
    const report = await against('paper@100:weight=1', { specials: ['wild', 'bomb'], rounds: 2 });
    expect(report).toEqual(
      json(
        'duel',
        '--p1',
        'paper@100:weight=1',
        '--p2',
        'level1',
        '--rows',
        '9',
        '--specials',
        'bomb,wild',
        '--rounds',
        '2',
      ),
    );
    expect(report.seats[0].nodes).toBeGreaterThan(report.seats[0].nodesPerPlan);
    expect(report.rounds).not.toEqual((await against('paper@100:weight=1', { rounds: 2 })).rounds);
  });

  test('for a replay, with its keys and notes', () => {
    const { play: rounds, ...report } = readReplay(readFileSync('tests/fixtures/v2/notes.json'));
    expect(report).toEqual(json('replay', 'tests/fixtures/v2/notes.json'));
    expect(rounds[0].keys[1][0]).toEqual({ tick: expect.any(Number), key: expect.any(String) });
    expect(rounds[0].notes[0]).toMatchObject({ tick: 0, text: expect.stringMatching(/^Going for/) });
  });

  test.each([
    [() => solve('RG(B)KO'), ['solve', 'RG(B)KO']],
    [() => solve(BOARD, { depth: 31 }), ['solve', BOARD, '--depth', '31']],
    [
      () => solve(BOARD, { planner: 'bfs', weight: 5 }),
      ['solve', BOARD, '--planner', 'bfs', '--weight', '5'],
    ],
    [() => against('exact:weight=1'), ['duel', '--p1', 'exact:weight=1', '--p2', 'idle']],
    [() => against('idle', { rounds: 0 }), ['duel', '--p1', 'idle', '--p2', 'idle', '--rounds', '0']],
    [() => readReplay(readFileSync('package.json')), ['replay', 'package.json']],
  ])('for bad input: %#', async (call, args) => {
    const error = await failureOf(call);
    expect(error).toBeInstanceOf(InputError);
    // The library names its options as a program writes them, with no dashes.
    expect(run(args).stderr.replaceAll('--', '')).toBe(`marbles: ${error.message}\n`);
  });
});

test.each([
  [
    () => solve(BOARD, { deepth: 3 }),
    /"deepth" is not an option; the options are planner, goal, depth, heuristic, weight/,
  ],
  [() => solve(undefined), /not a board/],
  [() => solve({ ...parseBoard(BOARD), cursor: 7 }), /cursor is "8"/],
  [() => formatBoard(BOARD), /not a board/],
  [() => playChain(parseBoard(BOARD), null), /not a counter/],
  [() => playChain(parseBoard(BOARD), { colour: 'G', value: -500 }), /value is "-500".* from 1 to 20/],
  [() => playChain(parseBoard(BOARD), { colour: 'G', value: 21 }), /from 1 to 20/],
  [() => parseBoard(7), /given as text/],
  [() => press(parseBoard(BOARD), 'X'), /"X".*L, R, U, D, T/],
  [() => readReplay({}), /bytes or text/],
  [() => duel(), /options must be an object/],
  [() => duel({ p1: 'paper' }), /^p2 must be/],
  [() => against({ name: 'paper', plan: () => '' }), /built in/],
  [() => against({ name: 'mine', stepMs: 10, plan: () => '' }), /step delay of p1 is "10".*50 to 2000/],
  [() => against({ name: 'mine', plan: () => 'RX' }), /"mine" answered "RX".*\(round 1, tick 0, board "/],
  [() => against({ name: 'mine', plan: async () => null }), /"mine" answered "null"/],
])('a program’s slip is an InputError: %#', async (call, message) => {
  const error = await failureOf(call);
  expect([error instanceof InputError, error.message]).toEqual([true, expect.stringMatching(message)]);
});

describe('your own bot', () => {
  test('plays as the built-in one with the same plans, and can change nothing through its view', async () => {
    const plan = (view) => {
      const { keys } = solve(view.board, { planner: 'exact' });
      for (const side of [view, view.opponent]) {
        side.counter.value = 20;
        side.board.columns[0].marbles.fill('R');
      }
      return keys;
    };
    const [own, builtIn] = [await against({ name: 'mine', stepMs: 100, plan }), await against('exact@100')];
    expect([own.rounds, own.seats[0].player, own.seats[0].nodes]).toEqual([
      builtIn.rounds,
      'mine@100',
      undefined,
    ]);
  });

  test('has what it threw as the cause', async () => {
    const cause = new RangeError('oops');
    expect(await failureOf(() => against({ name: 'mine', plan: () => Promise.reject(cause) }))).toMatchObject(
      {
        message: expect.stringContaining('"mine" threw "oops"'),
        cause,
      },
    );
  });
});

test('press and playChain foresee what a round does, and leave their board alone', () => {
  let compared = 0;
  fc.assert(
    fc.property(fc.string(), fc.constantFrom(3, 5), (seed, goal) => {
      const start = dealBoard(createStream(seed), 9);
      const [text, { keys }] = [formatBoard(start), solve(start, { planner: 'exact', goal })];
      const counter = { colour: 'G', value: 4 };
      const chain = playChain([...keys].reduce(press, start), counter);
      const round = roundWith(text, counter);
      const matches = play(round, keys + wait(100)).filter(({ type, seat }) => type === 'run' && seat === 0);
      expect(formatBoard(start)).toBe(text);
      expect(chain.links).toEqual(matches.map(({ run: link }) => link));
      expect([chain.sent, chain.counter]).toEqual([round.sides[0].sent, round.sides[0].counter]);
      compared += chain.links.length;
    }),
    { ...SEEDED, numRuns: 30 },
  );
  expect(compared).toBeGreaterThan(30);
});

test('a blocked key gives null, and a board with refills can be searched on', () => {
  expect(press(parseBoard(BOARD.replace(' 3', ' 1')), 'L')).toBeNull();
  const { board } = playChain([...'RD'].reduce(press, parseBoard(BOARD)));
  expect(formatBoard(board).match(/\?/g)).toHaveLength(3);
  expect(playChain([...solve(board).keys].reduce(press, board)).links).not.toEqual([]);
});
