// The coach's findings on one round. It reads a replay, and never affects its playback.

import type { Ending } from '../match/ending';
import { type MatchRecord, seatOf } from '../match/record';
import { clearsSince, takeOverTick } from '../match/take-over';
import { analyseRound } from '../replay/analysis';
import { otherSeat, SEATS, type Seat } from '../rules/events';
import { isSolo } from '../rules/goal';
import { activeSeats } from '../rules/round';
import { accuracyOf, scoreDecision } from './accuracy';
import type { Lesson } from './advice';
import { type Burst, type Cause, causeOf, finalBurst, parUnder } from './causes';
import type { Chance, TurningPoint } from './chances';
import { decisionsIn, SeatViews } from './decisions';
import { type Habits, habitsOf } from './habits';
import { KnockOuts } from './knock-out';
import { lessonsOf } from './lessons';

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
  /** The tick of the round's last take-over, or 0. Only the play from there on is judged. */
  from: number;
  chances: Chance[];
  turn: TurningPoint | null;
  seats: SeatReview[];
}

/** `roundIndex` counts from 0. `report` is called with the share of the work that is done, from 0 to 1. */
export function reviewRound(
  record: MatchRecord,
  roundIndex: number,
  report?: (share: number) => void,
): Review {
  const { goal, ruleset } = record.settings;
  const { winner, ticks } = record.rounds[roundIndex];
  const loser = winner === null || isSolo(goal) ? null : otherSeat(seatOf(winner));
  const from = takeOverTick(record, roundIndex);
  const views = SEATS.map((seat) => new SeatViews(record.rounds[roundIndex], seat, from));
  const analysis = analyseRound(record, roundIndex, (round) => {
    for (const seatViews of views) seatViews.beforeTick(round);
  });
  const { chances, turn, playback } = analysis;
  const clears = clearsSince(analysis.clears, from);
  const decisions = SEATS.map((seat) => clears[seat].flatMap((clear) => decisionsIn(clear, views[seat])));
  const total = decisions.flat().length;
  let done = 0;
  const judged = decisions.map((each) =>
    each.map((decision) => {
      report?.(done++ / total);
      return scoreDecision(decision);
    }),
  );
  const habits = SEATS.map((seat) =>
    habitsOf(clears[seat], judged[seat], playback.round.sides[seat], ticks - from),
  );
  const given: Lesson[] = [];
  const seats = activeSeats(goal).map((seat): SeatReview => {
    const rival = habits[otherSeat(seat)];
    const burst = seat === loser ? finalBurst(decisions[otherSeat(seat)], ticks) : null;
    const knockOuts = isSolo(goal) ? null : new KnockOuts(playback, seat, loser === otherSeat(seat));
    const lessons = lessonsOf(judged[seat], { lastTick: ticks, knockOuts, given });
    given.push(...lessons);
    return {
      accuracy: accuracyOf(judged[seat]),
      cause: causeOf(habits[seat], rival.clears > 0 ? rival : parUnder(ruleset), burst),
      habits: habits[seat],
      burst,
      lessons,
    };
  });
  const earlyEnding = record.ending && record.ending.how !== 'played' ? record.ending : null;
  return { loser, earlyEnding, from, chances, turn, seats };
}
