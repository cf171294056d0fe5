import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { longestChain } from '../../../src/core/ai/chains';
import { SHAPES } from '../../../src/core/coach/shapes';
import { traceChain } from '../../../src/core/coach/trace';
import { Attempt, roundFor } from '../../../src/core/exercise/attempt';
import { keysToFinish } from '../../../src/core/exercise/hint';
import { judge, keysCharged, withoutDetours } from '../../../src/core/exercise/task';
import { describeAnswer, describeTask } from '../../../src/core/exercise/words';
import { generateExercise, workedExample } from '../../../src/core/learn/generator';
import { TOPICS } from '../../../src/core/learn/topics';
import { boardAfter, KEYS } from '../../../src/core/rules/board';
import { lonePosition } from '../../../src/core/rules/chain';
import { overflowOf } from '../../../src/core/rules/landings';
import { parseBoard } from '../../../src/core/rules/notation';
import { RULESETS } from '../../../src/core/rules/ruleset';
import { anyBoard, anyKey, quietBoard, seeded } from '../ai/arbitraries';

/** Plays keys under the real rules until all is still, and returns the attempt with the links that the board showed. */
function played(exercise, keys, deal) {
  const attempt = new Attempt(exercise, roundFor(exercise, deal));
  const events = Array.from(keys).flatMap((key) => attempt.press(key));
  for (let tick = 0; tick < 300; tick++) events.push(...attempt.wait());
  return { attempt, links: events.filter(({ type }) => type === 'run') };
}

/** Every sequence of up to `length` keys that ends in its first run. */
function answers(exercise, length, keys = '') {
  if (judge(exercise.position, exercise.task, keys) !== null) return [keys];
  return keys.length === length ? [] : KEYS.flatMap((key) => answers(exercise, length, keys + key));
}

test('every shape that the coach names has a lesson', () => {
  expect(TOPICS.flatMap(({ task }) => task.shape ?? [])).toEqual([...SHAPES]);
});

test('a Porch passes for the Roof and the Step that it holds, but not for a Hook', () => {
  const { position, solution } = workedExample(
    TOPICS.find(({ id }) => id === 'porch'),
    'quick',
  );
  expect(SHAPES.filter((shape) => judge(position, { shape }, solution).missed === null)).toEqual([
    'roof',
    'step',
    'porch',
  ]);
});

test('the first lesson needs no rotation, and the second always does', () => {
  const rotating = (topic) =>
    new Set(
      Array.from({ length: 30 }, (_, seed) =>
        generateExercise(topic, seed % 3, 'quick', `${seed}`).solution.includes('T'),
      ),
    );
  expect(TOPICS.slice(0, 2).map(rotating)).toEqual([new Set([false]), new Set([true])]);
});

test('the long chains of the last lessons are built of named shapes', () => {
  const shapes = TOPICS.slice(-2).flatMap((topic) =>
    Array.from({ length: 6 }, (_, seed) => {
      const { position, solution } = generateExercise(topic, 0, 'quick', `${seed}`);
      return traceChain(position, solution)
        .slice(1)
        .map(({ shape }) => shape);
    }),
  );
  expect(new Set(shapes.flat())).toEqual(new Set(SHAPES));
});

describe.each(TOPICS)('$title', (topic) => {
  const fresh = RULESETS.flatMap((ruleset) =>
    topic.pars.map((_, index) => generateExercise(topic, index, ruleset, ruleset)),
  );

  test('its example and its fresh boards are solved under the real rules, whatever is dealt', () => {
    for (const exercise of [...RULESETS.map((ruleset) => workedExample(topic, ruleset)), ...fresh]) {
      for (const deal of 'abc') {
        const { attempt, links } = played(exercise, exercise.solution, deal);
        expect([attempt.keys, attempt.verdict.missed]).toEqual([exercise.solution, null]);
        expect(links).toMatchObject(attempt.verdict.links.map(({ run, sent }) => ({ run, sent })));
      }
    }
  });

  test('its fresh boards differ, and none has a shorter answer than its par', () => {
    expect(new Set(fresh.map(({ position }) => JSON.stringify(position.board))).size).toBe(fresh.length);
    fresh.slice(0, topic.pars.length).forEach((exercise, index) => {
      expect(exercise.solution).toHaveLength(topic.pars[index]);
      const shorter = answers(exercise, topic.pars[index] - 1);
      expect(shorter.filter((keys) => judge(exercise.position, topic.task, keys).missed === null)).toEqual(
        [],
      );
    });
  });

  test('its last hint leads to a pass from wherever it offers a way', () => {
    const [exercise] = fresh;
    const property = fc.property(fc.array(anyKey, { maxLength: 3 }), (stray) => {
      let keys = stray.join('');
      fc.pre(Array.from(keys).every((_, end) => !judge(exercise.position, {}, keys.slice(0, end + 1))));
      if (keysToFinish(exercise, keys) === null) keys = '';
      while (judge(exercise.position, topic.task, keys) === null && keys.length < 40)
        keys += keysToFinish(exercise, keys)[0];
      expect(judge(exercise.position, topic.task, keys).missed).toBeNull();
    });
    fc.assert(property, seeded(12));
  });
});

test.each(RULESETS)('the figures in the explanations are what the examples send under %s', (ruleset) => {
  for (const topic of TOPICS.filter(({ id }) => ['three', 'five', 'chain3', 'chain4'].includes(id))) {
    const exercise = workedExample(topic, ruleset);
    const { sent } = played(exercise, exercise.solution).attempt.side;
    expect(topic.explain(ruleset)).toMatch(new RegExp(`sends? ${sent}\\b`));
  }
});

test('surviving an attack passes exactly when all of the incoming marbles find room', () => {
  const exercise = generateExercise(TOPICS[9], 0, 'quick', 'survive');
  const outcomes = answers(exercise, 3).map((keys) => {
    const { verdict, side, isCutOff } = played(exercise, keys).attempt;
    return `${verdict.missed === null} ${overflowOf(side) === 0 && side.incoming.length === 0} ${isCutOff}`;
  });
  expect(new Set(outcomes)).toEqual(new Set(['true true false', 'false false false']));
});

test('the board never plays a link that the verdict leaves out as luck', () => {
  let cutOff = 0;
  // Short columns of two colours, so that refills often reach the line in mid-chain.
  const property = fc.property(quietBoard(['R', 'G'], 5), (board) => {
    const { keys } = longestChain(board, 3);
    fc.pre(keys !== '');
    const { attempt, links } = played({ position: lonePosition(board), task: {} }, keys);
    expect(links.length).toBe(attempt.verdict.links.length);
    cutOff += Number(attempt.isCutOff);
  });
  fc.assert(property, seeded(100));
  expect(cutOff).toBeGreaterThan(5);
});

test.each([
  ['LRU', 'U', 'U'],
  ['RRRRLU', 'RU', 'RU'],
  ['LTRRU', 'TRU', 'TRU'],
  ['ULLT', 'ULLT', 'UT'],
  ['UUUDL', 'UUDL', 'UUD'],
])('of the keys %s, %s are needed and %s are charged', (keys, needed, charged) => {
  const board = parseBoard('RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 3');
  expect([withoutDetours(board, keys), keysCharged(board, keys)]).toEqual([needed, charged]);
});

test('keys without their detours leave the same board', () => {
  const property = fc.property(anyBoard(), fc.array(anyKey, { maxLength: 20 }), (board, keys) => {
    expect(boardAfter(board, withoutDetours(board, keys.join('')))).toEqual(boardAfter(board, keys.join('')));
  });
  fc.assert(property, seeded(200));
});

test.each([
  [{ links: 2 }, 'Make a chain of 2', 'You made a red three, then a blue Roof. That sends 4.'],
  [{ size: 5 }, 'Make a five', 'Your first match was a three. It must be a five.'],
  [{ links: 3 }, 'Make a chain of 3', 'You made a chain of 2. The goal is a chain of 3.'],
  [
    { shape: 'hook' },
    'Make a Hook',
    'You made a red three, then a blue Roof. That is a chain, but of another shape.',
  ],
  [{ sent: 9 }, 'Send 9', 'You made a chain of 2, which sends 4. The goal is 9.'],
  [
    { counter: 3 },
    'Raise the counter to ×3',
    'You made a chain of 2, which leaves the counter at ×2. The goal is ×3, and only red raises it.',
  ],
  [
    { cleared: 7 },
    'Clear 7 marbles with one chain',
    'You cleared 6 marbles, so the board overflows. It takes 7 to survive.',
  ],
  [{ keys: 2 }, 'Make a match in 2 keys', 'You made a chain of 2, but in 3 keys. It can be done in 2.'],
])('%j is stated as "%s", and its verdict gives the figures', (task, heading, verdict) => {
  const position = lonePosition(parseBoard('OB(R)KG/GB(R)OK/KO(B)RG/RK(O)GB/BR(G)KO 3'));
  expect([describeTask(task), describeAnswer(task, judge(position, task, 'DUU'), 3, 'R')]).toEqual([
    heading,
    verdict,
  ]);
});

test('a five that takes over the counter does not change the colour that a retry is told to match', () => {
  const { position, solution } = workedExample(TOPICS[4], 'quick');
  const task = { counter: 7 };
  expect(describeAnswer(task, judge(position, task, solution), 4, position.counter.colour)).toBe(
    'You made a five, which leaves the counter at ×1. The goal is ×7, and only red raises it.',
  );
});
