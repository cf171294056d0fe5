import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatAddress, parseAddress } from '../../../src/core/address/address';
import { guessOf } from '../../../src/core/ai/heuristic/heuristic';
import { parseFormula } from '../../../src/core/ai/heuristic/parse';
import { packBoard } from '../../../src/core/ai/packed-board';
import { formulaOfWeight } from '../../../src/core/ai/tuning';
import { playRound, thinkBuiltIn } from '../../../src/core/match/duel';
import { createRecord } from '../../../src/core/match/record';
import {
  bot,
  createSettings,
  formatPlayer,
  HUMAN,
  parseBot,
  parsePlayer,
} from '../../../src/core/match/settings';
import { verdictOn } from '../../../src/core/match/verdict';
import { whyUnmeasured } from '../../../src/core/rating/clear-time';
import { formatReplay } from '../../../src/core/replay/file';
import { readReplay } from '../../../src/core/replay/read';
import { formatFragment } from '../../../src/core/replay/url';
import { parseBoard } from '../../../src/core/rules/notation';
import { aStarOrder } from '../../../src/core/search/search';
import { SEEDED } from '../support/rounds';

const settingsOf = (first, second = 'level1', rest = {}) =>
  createSettings('tuned', [bot(first), bot(second)], { rows: 9, series: 1, ...rest });
const recordOf = async (settings) => createRecord(settings, [(await playRound(settings, 1)).record]);

describe('a bot’s text', () => {
  test.each([
    ['paper@300:weight=1:depth=6', 'paper@300:weight=1:depth=6'],
    [' Paper : Depth = 6 : WEIGHT = .50 ', 'paper@300:weight=0.5:depth=6'],
    ['paper:weight=0', 'paper@300:weight=0'],
    ['paper:weight=5', 'paper@300'],
    ['level3:weight=10', 'level3@500,1500:weight=10'],
    ['master@400,100:depth=30', 'master@400,100:depth=30'],
    ['paper: H = d + 2*max(0,  3-n) :depth=6', 'paper@300:h=d + 2*max(0, 3-n):depth=6'],
    ['level1:h=x>=2', 'level1@800,5000:h=x>=2'],
    ['paper:h=25 − 5X', 'paper@300'],
    ['my:bot', 'my:bot@300'],
    ['my:bot@100:depth=2', 'my:bot@100:depth=2'],
  ])('%j is %s', (text, formatted) => {
    expect(formatPlayer(parseBot('p1', text, 'classic', ['my:bot']))).toBe(formatted);
  });

  test.each([
    ['paper:speed=2', /"speed=2"; its options are h=FORMULA, depth=N and weight=N/],
    ['exact:speed=2', /only option is depth=N/],
    ['exact:weight=1', /"exact", which has no weight.*paper, novice, level1/],
    ['master:weight=5', /has no weight/],
    ['paper:weight=10.5', /weight of p1 is "10.5".*0 to 10/],
    ['paper:weight=-1', /0 to 10/],
    ['paper:weight=', /0 to 10/],
    ['paper:weight=0x2', /0 to 10/],
    ['paper:h=3-y', /formula of p1 has "y" at character 3/],
    ['paper:h=', /formula of p1 is empty/],
    ['paper:h=d:weight=1', /both h and weight/],
    ['exact:h=d', /has no weight or formula/],
    ['paper:depth=0', /depth of p1 is "0".*1 to 30/],
    ['paper:depth=2:depth=3', /depth twice/],
    ['paper@300:deep', /"paper@300:deep".*OPTION h, depth or weight/],
    ['human:depth=3', /only a bot has/],
  ])('%s is refused', (text, message) => {
    expect(() => parsePlayer('p1', text, 'classic')).toThrow(message);
  });

  test('comes back whole from an address', () => {
    const weights = fc.double({ min: 0, max: 10, noNaN: true });
    fc.assert(
      fc.property(weights, fc.integer({ min: 1, max: 30 }), (weight, depth) => {
        const settings = createSettings('a:b=c', [HUMAN, bot(`paper:weight=${weight}:depth=${depth}`)]);
        expect(parseAddress(formatAddress(settings), '').settings).toEqual(settings);
      }),
      SEEDED,
    );
  });
});

describe('in a match', () => {
  test('each seat is asked with its own cap and weight', async () => {
    const asked = new Set();
    await playRound(settingsOf('paper@100:depth=3:weight=2', 'level1', { depth: 9 }), 1, (question) => {
      asked.add(`${question.seat} ${question.depth} ${question.heuristic?.text}`);
      return thinkBuiltIn(question);
    });
    expect([...asked]).toEqual(['0 3 2(5 − x)', '1 9 undefined']);
  });

  test('the paper’s values give the same keys, and others do not', async () => {
    const keysOf = async (text) => (await recordOf(settingsOf(text))).rounds[0].keys[0];
    const plain = await keysOf('paper@100');
    expect(await keysOf('paper@100:weight=5:depth=15')).toBe(plain);
    expect(await keysOf('paper@100:h=5(5-x)')).toBe(plain);
    expect(await keysOf('paper@100:weight=1')).not.toBe(plain);
    expect(await keysOf('paper@100:h=5-x')).toBe(await keysOf('paper@100:weight=1'));
    expect(await keysOf('paper@100:depth=2')).not.toBe(plain);
  });

  test.each([
    'paper@100',
    'paper@100:weight=5',
    'paper@100:weight=0.5',
    'paper@100:h=d + 2 max(0, 3 − n)',
    'exact@100:depth=4',
  ])('%s comes back whole from a file and a link', async (text) => {
    const record = await recordOf(settingsOf(text, 'level1', { depth: 9 }));

    for (const written of [formatReplay(record), formatFragment(record)])
      expect(readReplay(written).record).toEqual(record);
  });

  test.each([
    ['paper', 15, null, null],
    ['paper:depth=14', 15, 'The depth cap was lowered', 'a lowered depth cap'],
    ['paper:depth=15', 3, null, null],
    ['paper:weight=1', 15, null, 'a changed heuristic'],
    ['paper:h=d', 15, null, 'a changed heuristic'],
    ['paper:h=25-5*x', 15, null, null],
  ])(
    'against %s, with a cap of %i for the match, the result and the chance are as they should be',
    (text, depth, noRecord, offScale) => {
      expect(verdictOn(createRecord(createSettings('', [HUMAN, bot(text)], { depth }))).noRecord).toBe(
        noRecord,
      );
      expect(whyUnmeasured(bot(text), depth)).toBe(offScale);
    },
  );
});

test.each(['tuned.json', 'notes.json'])(
  'the version 2 fixture %s opens, and is written again with only its version changed',
  (name) => {
    const text = readFileSync(`tests/fixtures/v2/${name}`, 'utf8');
    expect([JSON.parse(text).version, formatReplay(readReplay(text).record)]).toEqual([
      2,
      text.replace('"version": 2', '"version": 3'),
    ]);
  },
);

test('equal f is first in, first out, also where h is a fraction', () => {
  const [first, second] = [1, 2].map((id) => ({ g: 1, h: 0.3, id }));
  expect([aStarOrder()(first, second), aStarOrder()(second, first)]).toEqual([-1, 1]);
});

test('a weight’s formula gives exactly weight × (5 − x), so that a weighted bot keeps its keys', () => {
  const board = parseBoard('RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3');
  fc.assert(
    fc.property(fc.double({ min: 0, max: 10, noNaN: true }), (weight) => {
      const guess = guessOf(parseFormula('h', formulaOfWeight(weight)));
      // Red, orange and green have runs of 2, 0 and 1.
      expect([1, 2, 3].map((code) => guess(packBoard(board), code))).toEqual(
        [3, 5, 4].map((lack) => weight * lack),
      );
    }),
    SEEDED,
  );
});

test('a bot whose formula is not finite plays on as if it were 0, and the round says where', async () => {
  const [broken, zero] = await Promise.all(
    ['1/0', '0'].map((text) => playRound(settingsOf(`paper@100:h=${text}`), 1)),
  );
  expect(broken.record).toEqual(zero.record);
  expect([broken.efforts[0].fault, zero.efforts[0].fault]).toEqual([
    expect.stringMatching(
      /^h = 1\/0 is not a finite number, in the search for red on the board "[A-Z()/]+ 3"$/,
    ),
    undefined,
  ]);
});

test('a replay whose formula is not one is refused, whatever its checksum', async () => {
  const text = formatReplay(await recordOf(settingsOf('paper@100:h=3-x')));
  for (const forged of ['alert(1)', '3-\u202ex'])
    expect(() => readReplay(text.replace('3-x', forged))).toThrow(/players.0.heuristic is wrong/);
});

describe('a formula in an address', () => {
  const opponentOf = (query) => parseAddress(query, '').settings.players[1];

  test.each([
    ['d+2*max(0,3-n)', 'd+2*max(0,3-n)'],
    ['d%20+%202*max(0,%203-n)', 'd + 2*max(0, 3-n)'],
    ['d+2*max%280,3-n%29+1', 'd+2*max(0,3-n)+1'],
    ['d+%2B+2+max%280%2C+3-n%29', 'd + 2 max(0, 3-n)'],
    ['20+-+5+x', '20 - 5 x'],
    ['max%280%2C+3-n%29', 'max(0, 3-n)'],
    ['min(k,max(0,3-n))).', 'min(k,max(0,3-n))'],
    ['3-x).', '3-x'],
  ])('%s is %s', (written, text) => {
    expect(opponentOf(`?seed=s&p2=paper:h=${written}`).heuristic).toBe(text);
  });

  test.each(['5 x', '2 (3 - n) d', 'd + 2 max(0, 3 − n)', '(n<=2)(c+1)/3'])(
    '%s comes back whole, beside a seed like it',
    (text) => {
      const settings = createSettings(':h=5 x', [HUMAN, bot(`paper:h=${text}:depth=9`)]);
      expect(parseAddress(formatAddress(settings), '').settings).toEqual(settings);
    },
  );
});
