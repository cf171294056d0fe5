// An attempt is how one seat of a replay did. This file sums one up, and puts two of them in order.
import * as v from 'valibot';
import { sumOf } from '../common/sum';
import { hasUnplannedChange } from '../match/planned-opponents';
import { isDecided, leaderOf, type MatchRecord, playersAt, scoreOf } from '../match/record';
import { Playback } from '../replay/playback';
import { otherSeat, type Seat } from '../rules/events';
import { activeSeats } from '../rules/round';
import { asMatch, type Course, courseId, courseOf, type RecordedSeat } from './course';

export const attemptSchema = v.object({
  /** The id of its course. It is null if its opponent was a person. */
  course: v.nullable(v.string()),
  /** The step delays of its course's opponent, round for round. */
  delays: v.array(v.number()),
  goal: v.string(),
  /** Practice is neither won nor lost, so a finished one is `scored`. */
  result: v.picklist(['won', 'drawn', 'lost', 'scored', 'unfinished']),
  /** The rounds that it won, and those that its opponent won. */
  rounds: v.tuple([v.number(), v.number()]),
  ticks: v.number(),
  /** The score of a finished practice: marbles sent if it was timed, and ticks if it was endless. Otherwise 0. */
  score: v.number(),
  /** What helped it. An attempt that had any help sets no best. */
  aids: v.array(v.picklist(['hints', 'speed', 'takeover', 'pace'])),
});
export type Attempt = v.InferOutput<typeof attemptSchema>;

/** The seat of the only person in a replay. It is null if there were two people, or none. */
export function soleHumanOf(record: MatchRecord): Seat | null {
  const players = playersAt(record);
  const humans = activeSeats(record.settings.goal).filter((seat) => players[seat].kind === 'human');
  return humans.length === 1 ? humans[0] : null;
}

/** The replay as a race sees it. That cuts a series off after the round which would have decided a match. */
export function racedPart(record: MatchRecord): MatchRecord {
  const settings = asMatch(record.settings);
  const last = record.rounds.findIndex((_, index) => isDecided(settings, record.rounds.slice(0, index + 1)));
  return { ...record, settings, rounds: last < 0 ? record.rounds : record.rounds.slice(0, last + 1) };
}

function resultOf({ settings, rounds }: MatchRecord, seat: Seat): Attempt['result'] {
  const { kind } = settings.goal;
  if (!isDecided(settings, rounds)) return 'unfinished';
  if (kind === 'timed' || kind === 'endless') return 'scored';
  const leader = leaderOf(rounds);
  if (leader === seat) return 'won';
  return leader === null && kind === 'versus' ? 'drawn' : 'lost';
}

function practiceScoreOf(record: MatchRecord): number {
  if (record.settings.goal.kind === 'endless') return record.rounds[0].ticks;
  const playback = Playback.of(record, 0);
  playback.seek(playback.ticks);
  return playback.round.sides[0].sent;
}

function aidsOf({ record, seat }: RecordedSeat, course: Course | null): Attempt['aids'] {
  // Hints and a slower game do nothing for a bot.
  const isHuman = playersAt(record)[seat].kind === 'human';
  const aids = record.aids.filter((aid) => isHuman || aid === 'takeover');
  const paceChanged =
    course !== null && !aids.includes('takeover') && hasUnplannedChange(record, course.opponents);
  return paceChanged ? [...aids, 'pace'] : aids;
}

export function attemptOf(recorded: RecordedSeat): Attempt {
  const { seat } = recorded;
  const record = racedPart(recorded.record);
  const course = courseOf(recorded);
  const result = resultOf(record, seat);
  const won = scoreOf(record.rounds);
  return {
    course: course && courseId(course),
    delays: course?.opponents.map(({ stepMs }) => stepMs) ?? [],
    goal: record.settings.goal.kind,
    result,
    rounds: [won[seat], won[otherSeat(seat)]],
    ticks: sumOf(record.rounds, ({ ticks }) => ticks),
    score: result === 'scored' ? practiceScoreOf(record) : 0,
    aids: aidsOf({ record, seat }, course),
  };
}

const RESULT_RANKS: Record<Attempt['result'], number> = {
  unfinished: 0,
  lost: 1,
  drawn: 2,
  won: 3,
  scored: 3,
};

/** What decides between two attempts with the same result. More is better. */
function meritOf({ result, ticks, score }: Attempt): number {
  if (result === 'scored') return score;
  return result === 'won' ? -ticks : ticks;
}

/**
 * Positive if `one` is the better attempt, negative if `other` is, and 0 if they are level. A win is above a loss, a
 * quicker win is better, and so is a longer-lasting loss. Practice goes by its score.
 */
export const compareAttempts = (one: Attempt, other: Attempt): number =>
  RESULT_RANKS[one.result] - RESULT_RANKS[other.result] || meritOf(one) - meritOf(other);

export const canBeBest = ({ result, aids }: Attempt): boolean => result !== 'unfinished' && aids.length === 0;

/**
 * The entry that makes the best ghost: the best attempt or, if none can be a best, the one that got furthest. Of two
 * level attempts it is the later in the list, so a list that is newest first gives the one that set the mark.
 */
export function strongestOf<Entry extends { attempt: Attempt }>(entries: readonly Entry[]): Entry | null {
  const lead = (one: Attempt, other: Attempt): number =>
    Number(canBeBest(one)) - Number(canBeBest(other)) || compareAttempts(one, other);
  return entries.reduce<Entry | null>(
    (best, entry) => (best === null || lead(entry.attempt, best.attempt) >= 0 ? entry : best),
    null,
  );
}

export const bestOf = <Entry extends { attempt: Attempt }>(entries: readonly Entry[]): Entry | null =>
  strongestOf(entries.filter(({ attempt }) => canBeBest(attempt)));
