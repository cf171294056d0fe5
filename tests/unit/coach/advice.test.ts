import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openingView } from '../../../src/core/ai/view';
import { gainOf, lessonFrom, onlySpendsCounter, roomOpposite } from '../../../src/core/coach/advice';
import { describeCount, describeReason } from '../../../src/core/coach/lesson-words';
import { sureOutcome } from '../../../src/core/coach/outcome';
import { reviewRound } from '../../../src/core/coach/review';
import { describeVerdict } from '../../../src/core/coach/words';
import { judge } from '../../../src/core/exercise/task';
import { describeTask } from '../../../src/core/exercise/words';
import { formatKeys, parseKeys } from '../../../src/core/match/key-log';
import { Playback } from '../../../src/core/replay/playback';
import { readReplay } from '../../../src/core/replay/read';
import { loadOf } from '../../../src/core/rules/danger';
import { parseBoard } from '../../../src/core/rules/notation';
import { msToTicks } from '../../../src/core/rules/timing';
import { checkLesson } from '../../../tools/benchmark/lesson-checks';

/** U makes a chain of reds and blues, DD a three of reds, and RULD on FIVE an orange five. */
const CHAIN = 'OB(R)KG/GB(R)OK/RK(B)RG/RK(O)GB/BR(G)KO 3';
const FIVE = 'BB(O)OR/BO(O)KG/GO(B)GO/BK(R)OR/RK(O)OB 3';

function lessonOn(board, played, better, counter = { colour: 'K', value: 4 }, made = undefined) {
  const view = { ...openingView(parseBoard(board)), counter };
  return lessonFrom({ view, keys: played, outcome: made ?? sureOutcome(view, played) }, better);
}

describe('the rule for advice', () => {
  test('allows a move that sends more, and makes that the goal', () => {
    const lesson = lessonOn(CHAIN, 'DD', 'U');
    expect([lesson.reason, gainOf(lesson), describeTask(lesson.task)]).toEqual(['more', 3, 'Send 4']);
    expect(describeReason(lesson)).toBe('A red three, then a blue Roof, would have sent 4 instead of 1.');
  });

  test('allows the same count in two keys fewer, but not in one', () => {
    const lesson = lessonOn(CHAIN, 'DUU', 'U');
    expect([lesson.reason, describeTask(lesson.task)]).toEqual(['quicker', 'Send 4 in 1 key']);
    expect(lessonOn(CHAIN, 'DUU', 'LRU')).toBeNull();
  });

  test('takes stray cursor steps for no mistake, because Try it would let the same move pass', () => {
    expect(lessonOn(CHAIN, 'LRLRU', 'U')).toBeNull();
  });

  test('refuses a move that sends less, however much quicker', () => {
    expect(lessonOn(CHAIN, 'DUDUDUU', 'DD')).toBeNull();
  });

  test('holds advice to the played move with its luck', () => {
    const lucky = { size: 3, links: 3, sent: 9, fives: 0, counter: 4 };
    expect(lessonOn(CHAIN, 'DD', 'U', undefined, lucky)).toBeNull();
  });

  test('counts three for each step of the counter, and shows the sum', () => {
    const { outcome, made, task } = lessonOn(CHAIN, 'DD', 'U', { colour: 'R', value: 4 });
    expect([describeCount(made, 4), describeCount(outcome, 4), describeTask(task)]).toEqual([
      '1 sent + 3 for the counter = 4',
      '4 sent + 3 for the counter = 7',
      'Send 4 and raise the counter to ×5',
    ]);
  });

  test('tells a five that only spends the counter from one that gains', () => {
    const against = (sent) =>
      lessonOn(
        FIVE,
        'D',
        'RULD',
        { colour: 'K', value: 10 },
        { size: 3, links: 2, sent, fives: 0, counter: 10 },
      );
    expect([1, 4].map((sent) => onlySpendsCounter(against(sent)))).toEqual([false, true]);
  });

  test.each([
    ['gains', ({ outcome }) => ({ made: { ...outcome, sent: 5 } })],
    ['passesByKeys', () => ({ task: { sent: 5 } })],
    ['passesBySwipes', () => ({ task: { links: 3 } })],
    ['passesWithStraySteps', () => ({ task: { counter: 9 } })],
  ])('the benchmark’s check %s can fail', (check, spoil) => {
    const lesson = lessonOn(CHAIN, 'DD', 'U');
    expect([lesson, { ...lesson, ...spoil(lesson) }].map((each) => checkLesson(each)[check])).toEqual([
      true,
      false,
    ]);
  });
});

const recordOf = (name) => readReplay(readFileSync(`tests/fixtures/v1/coach-${name}.json`)).record;
const RECORDS = Object.fromEntries(
  ['try-it', 'sends-less', 'smaller-four'].map((name) => [name, recordOf(name)]),
);
const REVIEWS = Object.fromEntries(
  Object.entries(RECORDS).map(([name, record]) => [name, reviewRound(record, 0)]),
);

describe.each(Object.keys(REVIEWS))('the review of %s', (name) => {
  const { seats } = REVIEWS[name];
  const lessons = seats.flatMap((seat) => seat.lessons);

  test('has only lessons that gain, do what they say and pass Try it in every way', () => {
    expect(lessons).toHaveLength(6);
    for (const { answers, ...checks } of lessons.map(checkLesson)) {
      expect(Object.entries(checks).filter(([, holds]) => !holds)).toEqual([]);
      expect(answers.filter(({ meetsGoal, passes }) => meetsGoal !== passes)).toEqual([]);
    }
  });

  test('puts a knock-out first and then the larger gains, each in a sentence of its own', () => {
    for (const seat of seats) {
      const ranks = seat.lessons.map((lesson) => (lesson.reason === 'knock-out' ? Infinity : gainOf(lesson)));
      expect(ranks).toEqual(ranks.toSorted((a, b) => b - a));
    }
    expect(new Set(lessons.map(describeReason)).size).toBe(lessons.length);
  });

  test('calls a move a knock-out only if the round, played again with it, is won', () => {
    const [{ reason, view, better }] = seats[1].lessons;
    expect(reason).toBe('knock-out');
    const [round] = RECORDS[name].rounds;
    const advised = Array.from(better, (key, index) => ({
      key,
      tick: view.tick + index * msToTicks(view.stepMs),
    }));
    const keys = formatKeys([...parseKeys(round.keys[1]).filter(({ tick }) => tick < view.tick), ...advised]);
    const playback = Playback.of(
      { ...RECORDS[name], rounds: [{ ...round, keys: [round.keys[0], keys] }] },
      0,
    );
    playback.seek(view.tick);
    expect(roomOpposite(view)).toBe(75 - loadOf(playback.round.sides[0]));
    playback.seek(round.ticks - 600);
    expect(playback.round.result).toEqual({ winner: 1 });
  });
});

test('a chain of 3 passes after two cursor steps, and a plain three on that board does not', () => {
  const { view, task, better } = REVIEWS['try-it'].seats[0].lessons.find(({ view }) => view.tick === 6080);
  expect([
    describeTask(task),
    judge(view, task, `LR${better}`).missed,
    judge(view, task, 'RUTD').missed,
  ]).toEqual(['Send 9', null, 'sent']);
});

test('a missed chain of 36 is among the lessons', () => {
  expect(REVIEWS['sends-less'].seats[0].lessons.map(({ outcome }) => outcome.sent)).toContain(36);
});

test('a loser who held a counter that would have filled the other board is told so, whatever the cause', () => {
  const playback = Playback.of(RECORDS['sends-less'], 0);
  playback.seek(playback.ticks);
  const [{ counter }, other] = playback.round.sides;
  expect(describeVerdict(REVIEWS['sends-less'], ['You', 'Aggie'])).toMatch(
    `You also ended with the counter at ×${counter.value}: a five would have sent ${3 * counter.value}, and the other board had room for ${75 - loadOf(other)}.`,
  );
  expect(describeVerdict(REVIEWS['smaller-four'], ['You', 'Steelie'])).not.toMatch('also');
});

test('a loser’s missed knock-out is named in the verdict', () => {
  const review = { ...REVIEWS['try-it'], loser: 1 };
  expect(describeVerdict(review, ['Mib', 'You'])).toMatch(/You also missed a knock-out at 1:24\.$/);
});
