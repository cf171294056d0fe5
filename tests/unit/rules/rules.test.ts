import { describe, expect, test } from 'vitest';
import { counterAfterRun, linkBonus, runAttack } from '../../../src/core/rules/attack';
import { countMarbles } from '../../../src/core/rules/board';
import { parseBoard } from '../../../src/core/rules/notation';
import { createRound, stepRound } from '../../../src/core/rules/round';
import { dripGap } from '../../../src/core/rules/timing';
import { boardOf, play, roundWith, settingsFor, wait } from '../support/rounds';

const EXAMPLE = 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB';
const REST = 'GG(R)BK/OK(O)GB/BR(K)OG/KO(G)RB';
const FULL = ['R', 'O', 'G', 'B', 'K'].map((colour) => `OKOKOKO(${colour})GBGBGBG`).join('/');
const ofType = (events, type) => events.filter((event) => event.type === type && event.seat === 0);

describe('keys', () => {
  test.each([
    ['L', `${EXAMPLE} 3`, `${EXAMPLE} 2`],
    ['R', `${EXAMPLE} 3`, `${EXAMPLE} 4`],
    ['U', `RG(B)KO/${REST} 1`, `RGB(K)O/${REST} 1`],
    ['D', `RG(B)KO/${REST} 1`, `R(G)BKO/${REST} 1`],
    ['T', `${EXAMPLE} 3`, 'RG(G)KO/GG(B)BK/OK(R)GB/BR(R)OG/KO(K)RB 3'],
  ])('%s moves as the rules say', (key, before, after) => {
    const round = roundWith(before);
    play(round, key);
    expect(boardOf(round)).toBe(after);
  });

  test.each([
    ['L', 'at the left edge', `${EXAMPLE} 1`],
    ['R', 'at the right edge', `${EXAMPLE} 5`],
    ['U', 'with nothing below', `RGKO(B)/${REST} 1`],
    ['U', 'against the top', `RGKORGK(B)O/${REST} 1`],
    ['D', 'with nothing above', `(B)RGKO/${REST} 1`],
    ['D', 'against the bottom', `O(B)RGKORGK/${REST} 1`],
  ])('%s does nothing %s, and still counts', (key, _where, board) => {
    const round = roundWith(board);
    expect(play(round, key)).toMatchObject([{ type: 'key', key, blocked: true }]);
    expect(boardOf(round)).toBe(board);
  });
});

describe('matches', () => {
  test('score at once, go 15 ticks later, and leave only the cursor free meanwhile', () => {
    const round = roundWith(EXAMPLE);
    const events = play(round, `RDUTL${wait(12)}`);
    expect(ofType(events, 'run')).toMatchObject([
      { tick: 1, run: { start: 1, size: 3, colour: 'R' }, sent: 1 },
    ]);
    expect(ofType(events, 'key').map(({ blocked }) => blocked)).toEqual([false, false, true, true, false]);
    expect(ofType(events, 'remove')).toMatchObject([{ tick: 16 }]);
  });

  test('do not wrap round the line', () => {
    expect(ofType(play(roundWith('RG(R)KO/GG(R)BK/OK(O)GB/BR(K)OG/KR(G)RB 5'), 'D'), 'run')).toEqual([]);
  });

  test('marbles above fall, those below rise if there are none, and a short column is refilled at its freer end', () => {
    const round = roundWith('(R)GKOBG/GBOKB(R)/OKGR(K)/BR(K)OG/KO(G)RB 3');
    const events = play(round, `D${wait(15)}`);
    expect(boardOf(round)).toMatch(/^\(G\)KOBG\/GBOK\(B\)\/OK\(G\)K.\//);
    expect(ofType(events, 'add')).toMatchObject([{ column: 2, end: 'bottom', from: 'refill' }]);
  });

  test('a line that matches again is the next link', () => {
    const events = play(roundWith('OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO'), `U${wait(15)}`);
    expect(ofType(events, 'run')).toMatchObject([
      { link: 1, sent: 1 },
      { link: 2, sent: 3, tick: 15 },
    ]);
  });
});

describe('attacks', () => {
  test.each([
    [3, 'R', 1, 5, 1, 'R', 6],
    [3, 'G', 1, 5, 1, 'R', 5],
    [4, 'R', 1, 19, 2, 'R', 20],
    [5, 'G', 1, 7, 21, 'G', 1],
    [5, 'R', 2, 20, 62, 'R', 1],
    [3, 'G', 3, 1, 5, 'R', 1],
    [3, 'G', 4, 1, 9, 'R', 1],
    [4, 'G', 5, 1, 18, 'R', 1],
    [3, 'G', 6, 1, 33, 'R', 1],
    [3, 'G', 9, 1, 33, 'R', 1],
  ])(
    '%i %s at link %i with a red counter of %i sends %i, or two more under Quick, leaving %s %i',
    (size, colour, link, value, sent, ...counter) => {
      const sends = (ruleset) => runAttack(ruleset, size, value) + linkBonus(link);
      expect([sends('classic'), sends('quick')]).toEqual([sent, sent + 2]);
      expect(counterAfterRun({ start: 0, size, colour }, { colour: 'R', value })).toEqual({
        colour: counter[0],
        value: counter[1],
      });
    },
  );

  test('in a Quick round, each link of a chain queues two marbles more, on the same deal', () => {
    const queued = (ruleset) => {
      const round = roundWith('OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO 3', undefined, { ruleset });
      const dealt = boardOf(round, 1);
      play(round, `U${wait(20)}`);
      return [round.sides[1].incoming.length, dealt];
    };
    const [classic, dealt] = queued('classic');
    expect([classic, queued('quick')]).toEqual([4, [8, dealt]]);
  });

  test('sent marbles wait 60 ticks, then land 6 apart in columns 3, 2, 4, 1, 5', () => {
    const round = roundWith('RG(O)KB/BK(O)GR/GR(K)OB/KB(O)RG/GB(O)KR', { colour: 'R', value: 2 });
    const landed = play(round, `U${wait(100)}`).filter(({ seat, type }) => seat === 1 && type === 'add');
    expect(landed.map(({ tick, column, end }) => `${tick} ${column + 1} ${end}`)).toEqual([
      '60 3 top',
      '66 2 top',
      '72 4 top',
      '78 1 top',
      '84 5 top',
      '90 3 bottom',
    ]);
  });

  test('the drip table is the formula', () => {
    for (let tick = 0; tick <= 36_000; tick += 600) {
      expect(dripGap(tick)).toBe(Math.max(6, Math.round(240 * 0.8 ** Math.floor(tick / 1200))));
    }
  });

  test('the drip starts at tick 240 and waits like any other marble', () => {
    const landed = ofType(play(roundWith(EXAMPLE), wait(600)), 'add');
    expect(landed.map(({ tick }) => tick)).toEqual([300, 540]);
  });
});

describe('the end', () => {
  test('a full board loses only when a marble is due', () => {
    const round = roundWith(FULL);
    play(round, wait(300));
    expect(round.result).toBeNull();
    play(round, '.');
    expect(round.result).toEqual({ winner: 1 });
  });

  test('a full board that is clearing survives', () => {
    const round = roundWith(FULL.replace('(O)', '(R)').replace('(K)', '(R)'));
    play(round, `${wait(299)}T${wait(20)}`);
    expect(round.result).toBeNull();
  });

  test('two idle players fill up together and draw, after 101 s', () => {
    const round = createRound(settingsFor(), 1);
    while (round.result === null) stepRound(round, () => null);
    expect([round.result.winner, Math.floor(round.tick / 60)]).toEqual([null, 101]);
  });

  test.each([
    [9, 0],
    [10, null],
    [11, 1],
  ])('at the time limit, 25 marbles and %i incoming against 35 gives winner %s', (incoming, winner) => {
    const round = roundWith(EXAMPLE);
    round.tick = 35_999;
    round.sides[0].incoming = Array(incoming).fill({ due: 40_000, stone: false });
    play(round, '.');
    expect(round).toMatchObject({ tick: 36_000, result: { winner } });
  });

  test('a quota is won by clearing it, and lost at two minutes; timed practice is won by lasting', () => {
    const solo = (goal, tick, keys) => {
      const round = Object.assign(roundWith(EXAMPLE, undefined, { goal }), { tick });
      play(round, keys);
      expect(round.sides[1].incoming).toEqual([]);
      return round.result;
    };
    expect(solo({ kind: 'quota', quota: 3 }, 0, `RD${wait(15)}`)).toEqual({ winner: 0 });
    expect(solo({ kind: 'quota', quota: 3 }, 7199, '.')).toEqual({ winner: null });
    expect(solo({ kind: 'timed' }, 7199, '.')).toEqual({ winner: 0 });
    expect(solo({ kind: 'endless' }, 7199, '.')).toBeNull();
  });
});

describe('special marbles', () => {
  const tall = (line) =>
    line.map((marble, column) => `BO${'KGKGO'[column]}(${marble})${'OKOKB'[column]}BOK`).join('/');

  test('a wild counts as any colour', () => {
    expect(ofType(play(roundWith(tall(['W', 'R', 'G', 'B', 'R'])), 'T'), 'run')).toMatchObject([
      { run: { size: 3, colour: 'R' } },
    ]);
  });

  test('stones match nothing', () => {
    expect(ofType(play(roundWith(tall(['S', 'S', 'G', 'B', 'S'])), 'T'), 'run')).toEqual([]);
  });

  test('a match breaks the stones that touch it, and no others', () => {
    const round = roundWith('BOS(R)OBOK/BSG(R)KBOK/BOK(S)SBOK/BOG(S)KBOK/BOO(R)BBOK');
    play(round, `T${wait(15)}`);
    expect(boardOf(round)).toBe('B(O)OBOK/BS(G)KBOK/BO(K)BOK/BO(G)KBOK/BOO(S)BBOK 3');
  });

  test('a bomb takes the block round it', () => {
    const round = roundWith(tall(['R', 'R*', 'G', 'B', 'R']));
    play(round, `T${wait(15)}`);
    expect(boardOf(round)).toBe('BO(K)OBOK/B(O)BOK/B(O)BOK/B(O)BOK/BOO(B)BBOK 3');
  });

  test('a refugee drops three stones on the opponent', () => {
    const round = roundWith(tall(['R', 'R+', 'G', 'B', 'R']));
    play(round, `T${wait(90)}`);
    expect(boardOf(round, 1).match(/S/g)).toHaveLength(3);
  });
});

describe('notation', () => {
  test('reads lower case, spaces, a line end and a missing cursor', () => {
    expect(parseBoard(' rg ( b ) ko / gg(r)bk/OK(R)GB /BR(K)OG/KO(G)RB\r\n')).toEqual(
      parseBoard(`${EXAMPLE} 3`),
    );
    expect(countMarbles(parseBoard(FULL))).toBe(75);
  });

  test.each([
    ['', /empty/],
    [REST, /5 columns.*has 4/],
    [`${REST}/RX(B)KO`, /Column 5 has "X"/],
    [`RGBKO/${REST}`, /Column 1 needs exactly one marble in parentheses/],
    [`R(GB)KO/${REST}`, /Column 1 needs exactly one/],
    [`R(G)B(K)O/${REST}`, /Column 1 needs exactly one/],
    [`RGKORGKO(B)/${REST}`, /Column 1 has 8 marbles above/],
    [`(B)RGKORGKO/${REST}`, /Column 1 has 8 marbles below/],
    [`R(B)K/${REST}`, /Column 1 is too short/],
    [`${EXAMPLE} 6`, /cursor is "6"/],
    ['R'.repeat(5000), /at most 2000/],
  ])('refuses bad board %#', (text, message) => {
    expect(() => parseBoard(text)).toThrow(message);
  });
});
