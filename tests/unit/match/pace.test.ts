import { describe, expect, test } from 'vitest';
import { TickClock } from '../../../src/core/match/clock';
import { playRound, thinkBuiltIn } from '../../../src/core/match/duel';
import { LiveRound } from '../../../src/core/match/live-round';
import { localKeySources } from '../../../src/core/match/local-key-sources';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { formatBoard } from '../../../src/core/rules/notation';
import { boardOf, roundWith } from '../support/rounds';

const THREE = 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3';
const CHAIN = 'KOB(R)KG/OGB(R)OK/GKO(B)RG/RK(O)GB/BR(G)KO 3';

function steps(live, ticks) {
  for (let tick = 0; tick < ticks; tick++) live.step();
  return live.record().keys[0];
}

describe('a bot', () => {
  function scripted(board, pace, plans) {
    const views = [];
    const think = ({ view }) => ({ keys: plans[views.push(view) - 1] ?? '', expanded: 0 });
    return { live: new LiveRound(roundWith(board), [bot(pace), HUMAN], 15, localKeySources(think)), views };
  }

  test('presses first at step + pause, then every step, and is asked on its last key', () => {
    const { live, views } = scripted(THREE, 'paper@300,1000', ['LR', 'L']);
    expect(steps(live, 120)).toBe('78L18R18L');
    expect(views.map(({ tick }) => tick)).toEqual([0, 96, 114]);
  });

  test.each([
    ['paper@100', '6U30L'],
    ['paper@100,500', '36U60L'],
    ['paper@1000,100', '66U60L'],
  ])('as %s, after a two-link chain, presses at max(step, end + pause)', (pace, keys) => {
    expect(steps(scripted(CHAIN, pace, ['URRR', 'L']).live, 130)).toBe(keys);
  });

  test('is shown its board as it will stand when the chain ends', () => {
    const { live, views } = scripted(CHAIN, 'paper@100', ['U']);
    steps(live, 37);
    expect([views[1].tick, formatBoard(views[1].board)]).toEqual([6, boardOf(live.round)]);
  });

  test('plans again after a key that does nothing, and waits a step on empty keys', () => {
    expect(steps(scripted(THREE, 'paper@100', ['LLLUUU', '', 'R']).live, 31)).toBe('6L6L6L12R');
  });

  test('takes a new step delay from its next key', () => {
    const { live } = scripted(THREE, 'paper@1000', ['LRLR']);
    steps(live, 62);
    live.setPlayer(0, bot('paper@100'));
    expect(steps(live, 11)).toBe('60L6R6L');
  });

  test('plays the same round however late its answers come', async () => {
    const settings = createSettings('late', [bot('paper@100,200'), bot('exact@250')]);
    const late = (question) => new Promise((resolve) => setImmediate(resolve, thinkBuiltIn(question)));
    expect((await playRound(settings, 1, late)).record).toEqual((await playRound(settings, 1)).record);
  });

  test('cannot be played past while its answer is due', () => {
    const live = new LiveRound(
      roundWith(THREE),
      [bot('paper@100'), HUMAN],
      15,
      localKeySources(() => new Promise(() => undefined)),
    );
    expect(() => steps(live, 10)).toThrow(/not ready/);
    expect(live.round.tick).toBe(6);
  });

  test('draws with its twin, and keeps clearing with a depth cap of 1', async () => {
    const { record, tallies } = await playRound(
      createSettings('twin', [bot('paper'), bot('paper')], { depth: 1 }),
      1,
    );
    expect(record.winner).toBeNull();
    expect(tallies[0].clears).toBeGreaterThan(30);
  });
});

describe('a human', () => {
  function clearing() {
    const live = new LiveRound(roundWith(THREE), [HUMAN, HUMAN], 15, localKeySources(thinkBuiltIn));
    for (const key of 'RD') live.sources[0].press(key);
    return { live, seat: live.sources[0] };
  }

  test('has a slide wait for the clear, with every key after it', () => {
    const { live, seat } = clearing();
    for (const key of 'LUL') seat.press(key);
    expect(steps(live, 30)).toBe('0R1D1L14U1L');
  });

  test('never has a repeat wait', () => {
    const { live, seat } = clearing();
    seat.press('L', 'repeat');
    steps(live, 3);
    seat.press('D', 'repeat');
    expect(steps(live, 30)).toBe('0R1D');
  });

  test('has a drag ended by a match', () => {
    const { live, seat } = clearing();
    seat.press('D', 'drag');
    expect(steps(live, 30)).toBe('0R1D');
  });

  test('walks to a pointer a key a tick, from where its queued keys lead', () => {
    const { live, seat } = clearing();
    seat.aim(0, 2);
    expect(steps(live, 30)).toBe('0R1D1L1L1L');
  });
});

describe('the clock', () => {
  function count(frames, eager = false, speed = 1) {
    const clock = new TickClock(speed);
    let ticks = 0;
    for (const ms of frames) ticks += clock.advance(ms, () => ['tick'], eager).length;
    return ticks;
  }
  const tenSeconds = (hertz) => Array(10 * hertz).fill(1000 / hertz);

  test.each([30, 60, 144])('keeps its pace at %i Hz, also while keys borrow ticks', (hertz) => {
    expect(count(tenSeconds(hertz))).toBe(600);
    expect(count(tenSeconds(hertz), false, 16)).toBe(9600);
    expect(count(tenSeconds(hertz), true) - 600).toBeOneOf([0, 1]);
  });

  test('drops a long stall and goes on at the same pace', () => {
    expect(count([60_000, ...tenSeconds(60)])).toBe(616);
  });
});
