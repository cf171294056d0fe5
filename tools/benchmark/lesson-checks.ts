// Checks one of the coach's lessons. Moves are played tick by tick under several deals, and the sums are done afresh
// here, so that a fault in the coach's own look-ahead or count cannot hide itself.

import type { Lesson } from '../../src/core/coach/advice';
import { sumOf } from '../../src/core/common/sum';
import { Attempt, roundFor } from '../../src/core/exercise/attempt';
import { lessonExercise } from '../../src/core/exercise/exercise';
import { boardAfter, COLUMNS, KEYS, type Key, movesCursor, walkTo } from '../../src/core/rules/board';
import type { ScoredLink } from '../../src/core/rules/chain';
import { formatBoard } from '../../src/core/rules/notation';
import { createStream, drawBelow } from '../../src/core/rules/random';
import { stepRound } from '../../src/core/rules/round';

const DEALS = ['first', 'second', 'third'];
const RANDOM_ANSWERS = 20;

export interface LessonCheck {
  gains: boolean;
  doesWhatItSays: boolean;
  passesByKeys: boolean;
  passesWithStraySteps: boolean;
  passesBySwipes: boolean;
  /** The played keys, and random keys, that made a run. */
  answers: { meetsGoal: boolean; passes: boolean }[];
}

/** The links that keys set off in a real round. There are none if a key moves nothing or comes after the first run. */
function linksOf(lesson: Lesson, keys: string, deal: string): ScoredLink[] {
  const round = roundFor(lessonExercise(lesson), deal);
  const events = Array.from(keys).flatMap((key) => stepRound(round, () => key as Key));
  if (events.at(-1)?.type !== 'run' || events.some((event) => event.type === 'key' && event.blocked))
    return [];
  while (round.sides[0].clearing !== null) events.push(...stepRound(round, () => null));
  return events.filter((event) => event.type === 'run');
}

const sentBy = (links: readonly ScoredLink[]): number => sumOf(links, ({ sent, stones }) => sent + stones);

export function doesWhatItSays(lesson: Lesson): boolean {
  const { outcome } = lesson;
  return DEALS.every((deal) => {
    const promised = linksOf(lesson, lesson.better, deal).slice(0, outcome.links);
    return (
      promised.length === outcome.links &&
      promised[0].run.size === outcome.size &&
      sentBy(promised) === outcome.sent &&
      promised.at(-1)?.counter.value === outcome.counter
    );
  });
}

function gains({ view, played, made, better, outcome }: Lesson): boolean {
  const [before, after] = [made, outcome].map(
    (move) => (move?.sent ?? 0) + 3 * Math.max(0, (move?.counter ?? 0) - view.counter.value),
  );
  const isBetter = after > before || (after === before && better.length <= played.length - 2);
  return isBetter && outcome.sent >= (made?.sent ?? 0);
}

function attemptWith(lesson: Lesson, keys: string): Attempt {
  const attempt = new Attempt(lessonExercise(lesson));
  for (const key of keys) attempt.press(key as Key);
  return attempt;
}

const passes = (lesson: Lesson, keys: string): boolean => attemptWith(lesson, keys).verdict?.missed === null;

/** The advice's slides and rotations, with the cursor first sent to the column `via(key)` before each of them. */
function rerouted({ view, better }: Lesson, via: (key: Key, column: number) => number): string {
  let { cursor } = view.board;
  return Array.from(better, (letter, index) => {
    const key = letter as Key;
    if (movesCursor(key)) return '';
    const column = boardAfter(view.board, better.slice(0, index)).cursor;
    const stop = via(key, column);
    const end = key === 'T' ? stop : column;
    const walk = [...walkTo(stop, cursor), ...walkTo(end, stop)];
    cursor = end;
    return walk.join('') + key;
  }).join('');
}

/** The slides and rotations among some keys, and the fewest cursor steps that reach the slides in turn. */
function fewestKeysFor({ view }: Lesson, keys: string): number {
  let { cursor } = view.board;
  return sumOf([...Array.from(keys).entries()], ([index, key]) => {
    if (key !== 'U' && key !== 'D') return Number(key === 'T');
    const from = cursor;
    ({ cursor } = boardAfter(view.board, keys.slice(0, index)));
    return 1 + Math.abs(cursor - from);
  });
}

/** Returns nothing for keys that make no run. An answer meets the goal if it does so under every deal. */
function checkAnswer(lesson: Lesson, pressed: string): LessonCheck['answers'] {
  const { keys, verdict } = attemptWith(lesson, pressed);
  if (verdict === null) return [];
  const { sent = 0, counter = 0, keys: most = Number.POSITIVE_INFINITY } = lesson.task;
  const meetsGoal = DEALS.every((deal) => {
    const links = linksOf(lesson, keys, deal).slice(0, verdict.links.length);
    return sentBy(links) >= sent && (links.at(-1)?.counter.value ?? 0) >= counter;
  });
  return [{ meetsGoal: meetsGoal && fewestKeysFor(lesson, keys) <= most, passes: verdict.missed === null }];
}

export function checkLesson(lesson: Lesson): LessonCheck {
  const stream = createStream('answers', formatBoard(lesson.view.board));
  const anyColumn = (): number => drawBelow(stream, COLUMNS);
  const randomKeys = (): string =>
    Array.from({ length: 30 }, () => KEYS[drawBelow(stream, KEYS.length)]).join('');
  const answers = [lesson.played, ...Array.from({ length: RANDOM_ANSWERS }, randomKeys)];
  return {
    gains: gains(lesson) && !passes(lesson, lesson.played),
    doesWhatItSays: doesWhatItSays(lesson),
    passesByKeys: passes(lesson, lesson.better),
    passesWithStraySteps: passes(lesson, rerouted(lesson, anyColumn)),
    // A drag walks the cursor straight to its column. A swipe may start on any column, which at worst walks it there too.
    passesBySwipes: passes(
      lesson,
      rerouted(lesson, (key, column) => (key === 'T' ? anyColumn() : column)),
    ),
    answers: answers.flatMap((keys) => checkAnswer(lesson, keys)),
  };
}
