import type { Remote } from 'comlink';
import type { Command } from 'commander';
import type { Lesson } from '../core/coach/advice';
import { describeCount, describeOutcome, describeReason } from '../core/coach/lesson-words';
import type { Outcome } from '../core/coach/outcome';
import type { Review } from '../core/coach/review';
import { describeTakeOver, describeTurn, describeVerdict } from '../core/coach/words';
import { printable } from '../core/common/input-error';
import { formatTicks, seatNames } from '../core/match/names';
import { type MatchRecord, playersAt } from '../core/match/record';
import { readReplay } from '../core/replay/read';
import { COLOUR_NAMES } from '../core/rules/marble';
import { formatBoard } from '../core/rules/notation';
import { printJson } from './output';
import { readSource } from './replay';
import { requireAll, runOnThreads } from './threads';
import type { Jobs } from './worker';

export function addReview(program: Command): void {
  program
    .command('review')
    .description('say why each round of a replay was lost, and what was better')
    .argument('<FILE|LINK...>', 'a replay file, "-" for standard input, or a replay link')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      '\nExample:\n  marbles duel --p1 level4 --p2 level7 --save match.json\n  marbles review match.json',
    )
    .action(async (words: string[], options: { json?: boolean }) => {
      const { record } = readReplay(await readSource(words));
      const reviews = requireAll(
        await runOnThreads('Rounds', record.rounds.length, (jobs: Remote<Jobs>, index) =>
          jobs.reviewRound(record, index),
        ),
      );
      if (options.json)
        printJson({ rounds: reviews.map((review, index) => encodeRound(record, index, review)) });
      else
        for (const line of reviews.flatMap((review, index) => describeRound(record, index, review)))
          console.log(printable(line));
    });
}

const namesIn = (record: MatchRecord, index: number): string[] =>
  seatNames(playersAt(record, index, record.rounds[index].ticks), 'Player');

const encodeLesson = (lesson: Lesson): object => ({
  tick: lesson.view.tick,
  board: formatBoard(lesson.view.board),
  counter: lesson.view.counter,
  played: lesson.played,
  better: lesson.better,
  links: lesson.outcome.links,
  size: lesson.outcome.size,
  reason: describeReason(lesson),
});

const encodeRound = (record: MatchRecord, index: number, review: Review): object => ({
  winner: record.rounds[index].winner,
  verdict: describeVerdict(review, namesIn(record, index)),
  chances: review.chances.map(({ tick, p1 }) => ({ tick, p1: Number(p1.toFixed(4)) })),
  seats: review.seats.map(({ accuracy, cause, lessons }) => ({
    accuracy,
    cause,
    lessons: lessons.map(encodeLesson),
  })),
});

function describeLesson(lesson: Lesson): string[] {
  const { tick, board, counter } = lesson.view;
  const describeMove = (keys: string, outcome: Outcome | null): string =>
    `${keys}: ${describeOutcome(outcome)}, ${describeCount(outcome, counter.value)}`;
  return [
    `  ${formatTicks(tick)}  ${describeReason(lesson)}`,
    `    board   ${formatBoard(board)}, counter ${COLOUR_NAMES[counter.colour]} ×${counter.value}`,
    `    played  ${describeMove(lesson.played, lesson.made)}`,
    `    better  ${describeMove(lesson.better, lesson.outcome)}`,
  ];
}

function describeRound(record: MatchRecord, index: number, review: Review): string[] {
  const names = namesIn(record, index);
  return [
    ...(index > 0 ? [''] : []),
    `Round ${index + 1}. ${describeVerdict(review, names)}`,
    ...(review.from > 0 ? [describeTakeOver(review)] : []),
    ...(review.turn ? [describeTurn(review.turn, names)] : []),
    ...review.seats.flatMap(({ accuracy, lessons }, seat) => [
      `${names[seat]}: accuracy ${accuracy}%`,
      ...lessons.flatMap(describeLesson),
    ]),
  ];
}
