import { beforeAll, describe, expect, test } from 'vitest';
import { playWithSources } from '../../../src/core/match/play-with-sources';
import { createRecord } from '../../../src/core/match/record';
import { bot, createSettings, HUMAN } from '../../../src/core/match/settings';
import { rate } from '../../../src/core/rating/estimator';
import { lookSeconds, statsOfClears } from '../../../src/core/rating/play-stats';
import { rateRound } from '../../../src/core/rating/rated-round';
import { evenDelayOf } from '../../../src/core/rating/scale';
import { Playback } from '../../../src/core/replay/playback';
import { verifyReplay } from '../../../src/core/replay/verify';
import { playAgainstBot } from '../../../tools/simulation/stand-in-rounds';
import { builtIn } from '../support/rounds';

const PLAYER = bot('exact@500,1500');
let record = null;
beforeAll(async () => {
  record = await playAgainstBot(PLAYER, bot('paper@900'), 'classic', 'measured');
});

test('a seat’s clears hold all that it cleared and sent, and its looking time is its pause', () => {
  const play = statsOfClears(Playback.of(record, 0).playThrough()[0]);
  const [{ tallies }] = verifyReplay(record);
  const playback = Playback.of(record, 0);
  playback.seek(playback.ticks);
  const { cleared, sent } = playback.round.sides[0];
  expect(play).toMatchObject({ clears: tallies[0].clears, cleared, sent });
  expect(play.ticks).toBe(playback.keys[0][play.keys - 1].tick);
  // The opening look also takes a step.
  expect(lookSeconds(play)).toBeCloseTo(1.5 + 0.5 / play.clears, 6);
  expect(play.chains).toBeGreaterThan(0);
  expect(play.chains).toBeLessThanOrEqual((cleared - 3 * play.clears) / 3);
});

describe('a player who walks away', () => {
  async function awayBetween(from, until) {
    const settings = createSettings('away', [HUMAN, bot('paper@1300')]);
    const createSource = (player, place) => {
      if (player.kind === 'bot') return builtIn(player, place);
      const seat = builtIn(PLAYER, place);
      const keyFor = seat.keyFor.bind(seat);
      return Object.assign(seat, {
        keyFor: (side, tick) => (tick >= 60 * from && tick < 60 * until ? null : keyFor(side, tick)),
      });
    };
    return rateRound(
      createRecord(settings, [(await playWithSources(settings, 1, createSource)).record]),
      0,
      0,
    );
  }

  test.each([
    ['for good', 60, 600],
    ['and comes back', 20, 50],
  ])('%s is rated on the play that there was, and not on the result', async (_name, from, until) => {
    const round = await awayBetween(from, until);
    expect(round.result).toBeNull();
    expect(Math.abs(Math.log(rate([round]).evenMs / evenDelayOf(PLAYER, 'classic')))).toBeLessThan(0.15);
  });

  test('at once has too little play to rate, and one who stays has a result', async () => {
    expect(await awayBetween(5, 600)).toMatch(/^Too little play to rate/);
    expect((await awayBetween(0, 0)).result).toEqual({ score: 1, againstMs: 1300 });
  });
});

test.each([
  [{ aids: ['hints'] }, {}, 'Played with hints'],
  [{ aids: ['speed'] }, {}, 'Played at a changed speed'],
  [{ aids: ['takeover'] }, {}, 'Played from a take-over'],
  [{}, { specials: [[], ['wild']] }, 'Played with special marbles'],
  [{}, { goal: { kind: 'timed' } }, 'Played with no opponent'],
])('a match with %j %j does not count', (change, settings, reason) => {
  expect(rateRound({ ...record, ...change, settings: { ...record.settings, ...settings } }, 0, 0)).toBe(
    reason,
  );
});

test('a result counts only against a known opponent at one pace', () => {
  const resultWith = (settings, changes = []) =>
    rateRound(
      {
        ...record,
        settings: { ...record.settings, ...settings },
        rounds: [{ ...record.rounds[0], changes }],
      },
      0,
      0,
    ).result;
  const slowedAt = (tick) => [{ tick, seat: 2, player: bot('paper@1000') }];
  expect([resultWith({}).againstMs, resultWith({}, slowedAt(0)).againstMs]).toEqual([900, 1000]);
  expect([
    resultWith({}, slowedAt(500)),
    resultWith({ depth: 3 }),
    resultWith({ players: [HUMAN, HUMAN] }),
    resultWith({ players: [HUMAN, { ...bot('paper'), name: 'stranger' }] }),
  ]).toEqual([null, null, null, null]);
});

test('the extra marbles of a Quick round are not taken for chains', async () => {
  const quick = await playAgainstBot(PLAYER, bot('paper@900'), 'quick', 'measured');
  const links = Playback.of(quick, 0)
    .playThrough()[0]
    .flatMap((clear) => clear.links);
  const round = rateRound(quick, 0, 0);
  expect(round.sent).toBe(links.reduce((sum, { sent }) => sum + sent - 2, 0));
  expect(Math.abs(Math.log(rate([round]).evenMs / evenDelayOf(PLAYER, 'quick')))).toBeLessThan(0.2);
});

test('a Quick round that three long chains win is rated', async () => {
  const builder = { kind: 'stand-in', style: 'bursts', stepMs: 500, pauseMs: 0, unevenness: 0, wrongKeys: 0 };
  const rounds = [];
  for (let seed = 0; seed < 30; seed++)
    rounds.push(rateRound(await playAgainstBot(builder, bot('idle'), 'quick', String(seed)), 0, 0));
  expect(rounds.filter(({ clears }) => clears < 4).length).toBeGreaterThan(0);
});
