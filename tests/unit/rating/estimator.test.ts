import { describe, expect, test } from 'vitest';
import { posteriorSkill } from '../../../src/cli/rate/posterior';
import { rateFirstSeat } from '../../../src/cli/rate/rated-rounds';
import { LEVELS } from '../../../src/core/ai/roster';
import { bot, formatPlayer } from '../../../src/core/match/settings';
import { describeAdaptation } from '../../../src/core/rating/adaptation';
import { rate, ratingUnder } from '../../../src/core/rating/estimator';
import { botImitating, evenOpponent } from '../../../src/core/rating/opponent';
import { chanceAgainst, evenDelayOf, intervalOf } from '../../../src/core/rating/scale';
import { describeChance, describeMove, describeSkill, placeOnLadder } from '../../../src/core/rating/words';
import { RULESETS } from '../../../src/core/rules/ruleset';
import { playAgainstBot } from '../../../tools/simulation/stand-in-rounds';
import { json } from '../cli/run';

/** Fifty plain clears of so many seconds each. */
const round = (seconds, rest = {}) => ({
  clears: 50,
  ticks: 3000 * seconds,
  lookTicks: 1500 * seconds,
  keys: 160,
  cleared: 169,
  sent: 73,
  chains: 4,
  ruleset: 'classic',
  result: null,
  ...rest,
});
const times = (count, each) => Array(count).fill(each);
const evenMsOf = (...rounds) => rate(rounds.flat()).evenMs;
const at = (evenMs, ruleset = 'classic') => ({ ruleset, evenMs, standardDeviation: 0, bursts: 0 });

describe('the estimator', () => {
  test('rates quicker clears, and more marbles in each, as stronger', () => {
    expect(evenMsOf(round(3)) / evenMsOf(round(2))).toBeCloseTo(1.5);
    expect(evenMsOf(round(3, { cleared: 220, sent: 150 }))).toBeLessThan(0.7 * evenMsOf(round(3)));
  });

  test('moves with who won, the more for a surprise', () => {
    const level = evenMsOf(round(3));
    const after = (score, againstMs) => evenMsOf(round(3, { result: { score, againstMs } }));
    expect(after(0.5, level)).toBeCloseTo(level);
    expect([after(1, level / 2), after(1, level), level, after(0, level)]).toEqual(
      [after(0, level), level, after(1, level), after(1, level / 2)].sort((a, b) => a - b),
    );
    expect(after(1, level)).toBeLessThan(0.995 * level);
  });

  test('comes to follow the results of someone whom the play misjudges by a fifth', () => {
    const trueMs = 1.2 * evenMsOf(round(3));
    const rounds = [round(3)];
    while (rounds.length < 40) {
      const againstMs = evenMsOf(rounds);
      rounds.push(round(3, { result: { score: Number(againstMs > trueMs), againstMs } }));
    }
    expect(evenMsOf(rounds) / trueMs).toBeCloseTo(1, 1);
  });

  test('gives one rating for rounds of both rule sets, in which chains count for more under Classic', () => {
    const mixed = rate([round(3), round(3, { ruleset: 'quick' })]);
    expect([mixed.ruleset, mixed.form.clears]).toEqual(['quick', 90]);
    expect(ratingUnder(mixed, 'classic').evenMs / mixed.evenMs).toBeCloseTo(1, 1);
    const builder = rate([round(2, { cleared: 260, sent: 240 })]);
    expect(builder.evenMs).toBeLessThan(0.8 * ratingUnder(builder, 'quick').evenMs);
  });

  test('narrows its interval with more play', () => {
    const [one, five] = [1, 5].map((count) => intervalOf(rate(times(count, round(3)))));
    expect(one[0] < five[0] && five[1] < one[1]).toBe(true);
  });

  test('keeps its interval on the scale, however little it knows', () => {
    expect(intervalOf({ ...at(40), standardDeviation: 4 })).toEqual([10, 10_000]);
  });

  test('follows a player who becomes a third faster, however long their past', () => {
    expect(evenMsOf(times(200, round(3)), times(5, round(2.25))) / evenMsOf(round(2.25))).toBeLessThan(1.05);
  });

  test('sets one very slow round aside, and believes a second', () => {
    const usual = times(5, round(2));
    expect(rate([...usual, round(6)])).toEqual({ ...rate(usual), offRound: true });
    expect(evenMsOf(usual, round(6), round(2))).toBeCloseTo(evenMsOf(usual, round(2)));
    expect(evenMsOf(usual, round(6), round(6)) / evenMsOf(round(6))).toBeCloseTo(1, 1);
  });

  test.each(['paper@700', 'exact@350,2500'])(
    'places %s from three rounds as Play gives them',
    async (name) => {
      const rounds = [];
      for (const seed of ['a', 'b', 'c'])
        rounds.push(
          ...rateFirstSeat([await playAgainstBot(bot(name), evenOpponent(rate(rounds)), 'classic', seed)]),
        );
      const [low, high] = intervalOf(rate(rounds));
      expect([
        low < evenDelayOf(bot(name), 'classic'),
        evenDelayOf(bot(name), 'classic') < high,
        high / low < 1.4,
      ]).toEqual([true, true, true]);
    },
  );
});

test('many results overrule a wrong first guess at a bot', () => {
  const results = [0, 1].flatMap((score) => times(60, { result: { score, againstMs: 500 } }));
  expect(posteriorSkill({ ...at(700), standardDeviation: 0.1 }, results).evenMs / 500).toBeCloseTo(1, 1);
});

describe('the scale', () => {
  test.each(RULESETS)(
    'gives the paper’s A* its own step delay, and puts the ladder in order, under %s',
    (ruleset) => {
      for (const stepMs of [50, 200, 600, 2000])
        expect(evenDelayOf(bot(`paper@${stepMs}`), ruleset)).toBeCloseTo(stepMs);
      const ladder = LEVELS.map(({ name }) => evenDelayOf(bot(name, ruleset), ruleset));
      expect(ladder).toEqual(ladder.toSorted((a, b) => b - a));
    },
  );

  test.each([
    [600, 'paper@660', 'classic'],
    [600, 'paper@520', 'classic'],
    [600, 'exact@680', 'classic'],
    [900, 'level3', 'classic'],
    [600, 'paper@660', 'quick'],
    [1500, 'level2', 'quick'],
  ])('gives paper@%i the chance against %s that a duel measures, under %s', (evenMs, rival, ruleset) => {
    const { seats } = json(
      'duel',
      '--p1',
      `paper@${evenMs}`,
      '--p2',
      rival,
      '--ruleset',
      ruleset,
      '--seed',
      'chance',
      '--rounds',
      '120',
    );
    const [low, high] = seats[0].interval;
    const chance = chanceAgainst(at(evenMs, ruleset), bot(rival));
    expect(chance).toBeGreaterThan(low);
    expect(chance).toBeLessThan(high);
  });

  test('draws the chance of an uncertain rating toward a half, and never calls it certain', () => {
    expect(chanceAgainst(at(600), bot('paper@600'))).toBeCloseTo(0.5);
    expect(chanceAgainst({ ...at(600), standardDeviation: 0.3 }, bot('paper@660'))).toBeLessThan(0.62);
    expect(describeChance(chanceAgainst(at(2000), bot('idle')))).toBe('>99%');
  });

  test.each([
    [null, 'paper@1000,6500'],
    [at(643), 'paper@640'],
    [at(200), 'paper@200'],
    [at(2000), 'paper@2000'],
    [at(9000), 'paper@2000,10000'],
    [at(20), 'master@200'],
  ])('picks for %j the opponent %s', (standing, expected) => {
    expect(formatPlayer(evenOpponent(standing))).toBe(expected);
  });

  test.each(RULESETS)(
    'has an even opponent, never under 200 ms, and a likeness at every strength, under %s',
    (ruleset) => {
      for (let evenMs = 100; evenMs < 4500; evenMs *= 1.07) {
        const opponent = evenOpponent(at(evenMs, ruleset));
        expect([opponent.name, opponent.stepMs >= 200]).toEqual([evenMs < 195 ? 'master' : 'paper', true]);
        // At 200 ms, half a tick of the step delay is already worth about ten points.
        expect(Math.abs(chanceAgainst(at(evenMs, ruleset), opponent) - 0.5)).toBeLessThan(
          evenMs < 300 ? 0.12 : 0.08,
        );
        const likeness = bot(formatPlayer(botImitating({ ruleset, evenMs, form: round(3) })));
        expect(Math.abs(Math.log(evenDelayOf(likeness, ruleset) / evenMs))).toBeLessThan(0.1);
      }
      expect(botImitating(rate([round(3)])).pauseMs).toBe(1500);
    },
  );
});

test.each([
  [placeOnLadder(at(5000)), 'below Peewee'],
  [placeOnLadder(at(700)), "between Aggie and Cat's Eye"],
  [placeOnLadder(at(50)), 'above The Taw'],
  [describeMove(at(700), at(640)), 'Stronger: it was 700 ms'],
  [describeMove(at(600), at(640)), 'Weaker: it was 600 ms'],
  [describeMove(at(638), at(642)), 'Unchanged'],
  [describeSkill(at(5000)), 'You play less well than Peewee, the first rival.'],
  [describeSkill({ ...at(880), standardDeviation: 0.3 }), 'So far, you seem to play about as well as Aggie.'],
  [describeSkill(at(880)), 'You play about as well as Aggie.'],
  [describeSkill(at(720)), "You play better than Aggie, but not yet as well as Cat's Eye."],
  [describeSkill(at(50, 'quick')), 'You play better than The Taw, the strongest rival.'],
])('%s', (said, expected) => {
  expect(said).toBe(expected);
});

describe('the note on the next opponent', () => {
  const usual = [round(3)];
  const noteAfter = (earlier, last, lost, opponent = evenOpponent(rate(earlier))) =>
    describeAdaptation({
      opponent,
      points: Number(!lost),
      before: rate(earlier),
      after: rate([...earlier, last]),
    });

  test.each([
    [
      describeAdaptation({ opponent: evenOpponent(null), points: 0, before: null, after: null }),
      /^Your opponent keeps its pace\.$/,
    ],
    [noteAfter(usual, round(3.5), true), /^To keep it even, your opponent gets easier\.$/],
    [noteAfter(usual, round(2.5), false), /^To keep it even, your opponent gets harder\.$/],
    [noteAfter(usual, round(2.5), true), /but you matched faster than before\. So your opponent gets harder/],
    [
      noteAfter(usual, round(3.05, { cleared: 220, sent: 150 }), true),
      /but your attacks were bigger than before/,
    ],
    [noteAfter(usual, round(3.5), false), /^You won that round, but you matched more slowly than before/],
    [noteAfter([], round(3), true), /but your play looked stronger than that first opponent/],
    [noteAfter(usual, round(3.2), true, bot('paper@1500')), /but you usually play better than that opponent/],
  ])('%s', (said, expected) => {
    expect(said).toMatch(expected);
  });
});
