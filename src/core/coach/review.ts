// The coach's findings on one round. It reads a replay, and never affects its playback.

import type { Ending } from '../match/ending';
import { type MatchRecord, seatOf } from '../match/record';
import { analyseRound } from '../replay/analysis';
import { otherSeat, SEATS, type Seat } from '../rules/events';
import { isSolo, timeLimit } from '../rules/goal';
import { activeSeats } from '../rules/round';
import { accuracyOf, scoreDecision } from './accuracy';
import { type Burst, type Cause, causeOf, finalBurst, parUnder } from './causes';
import { CHANCE_TICKS, type Chance, type TurningPoint } from './chances';
import { decisionsIn, SeatViews } from './decisions';
import { type Habits, habitsOf } from './habits';
import { type Lesson, lessonsOf } from './lessons';

export interface SeatReview {
  accuracy: number;
  cause: Cause;
  habits: Habits;
  /** The attack that ended the seat's round, if there was one. */
  burst: Burst | null;
  lessons: Lesson[];
}

export interface Review {
  /** Null unless one seat beat another. */
  loser: Seat | null;
  /** How the match ended, if its rounds did not decide it. The loser of this round may then have won the match. */
  earlyEnding: Ending | null;
  chances: Chance[];
  turn: TurningPoint | null;
  seats: SeatReview[];
}

/** The least weight of a decision, so that it still counts a little when the round looks settled. */
const LEAST_STAKE = 0.05;

/** `roundIndex` counts from 0. `report` is called with the share of the work that is done, from 0 to 1. */
export function reviewRound(
  record: MatchRecord,
  roundIndex: number,
  report?: (share: number) => void,
): Review {
  const { goal, ruleset } = record.settings;
  const { winner, ticks } = record.rounds[roundIndex];
  const loser = winner === null || isSolo(goal) ? null : otherSeat(seatOf(winner));
  const views = SEATS.map((seat) => new SeatViews(record.rounds[roundIndex], seat));
  const { clears, chances, turn, playback } = analyseRound(record, roundIndex, (round) => {
    for (const seatViews of views) seatViews.beforeTick(round);
  });
  const decisions = SEATS.map((seat) => clears[seat].flatMap((clear) => decisionsIn(clear, views[seat])));
  const total = decisions.flat().length;
  let done = 0;
  const judged = decisions.map((each) =>
    each.map((decision) => {
      report?.(done++ / total);
      return scoreDecision(decision);
    }),
  );
  const habits = SEATS.map((seat) => habitsOf(clears[seat], judged[seat], playback.round.sides[seat], ticks));
  const weightAt = (tick: number): number => {
    const p1 = chances.at(Math.floor(tick / CHANCE_TICKS))?.p1 ?? 0.5;
    return LEAST_STAKE + p1 * (1 - p1);
  };
  const seats = activeSeats(goal).map((seat): SeatReview => {
    const rival = habits[otherSeat(seat)];
    const burst = seat === loser ? finalBurst(decisions[otherSeat(seat)], ticks) : null;
    return {
      accuracy: accuracyOf(judged[seat]),
      cause: causeOf(habits[seat], rival.clears > 0 ? rival : parUnder(ruleset), burst),
      habits: habits[seat],
      burst,
      lessons: lessonsOf(judged[seat], { weightAt, lastTick: timeLimit(goal) }),
    };
  });
  const earlyEnding = record.ending && record.ending.how !== 'played' ? record.ending : null;
  return { loser, earlyEnding, chances, turn, seats };
}
