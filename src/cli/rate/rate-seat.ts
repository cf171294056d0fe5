// Finds the even delay of one seat in some replays, with the same estimator that the page uses.

import { InputError, quote } from '../../core/common/input-error';
import { counted } from '../../core/common/words';
import { type MatchRecord, seatNumber } from '../../core/match/record';
import { type LoggedRound, NO_LOGS, withEntries } from '../../core/progress/logs';
import { type Rating, rate, ratingUnder } from '../../core/rating/estimator';
import { rateRound, roundId } from '../../core/rating/rated-round';
import { readReplay } from '../../core/replay/read';
import type { Seat } from '../../core/rules/events';
import { activeSeats } from '../../core/rules/round';
import type { Ruleset } from '../../core/rules/ruleset';
import { complain } from '../output';
import { readSource } from '../replay';

async function readRecord(source: string, seat: Seat): Promise<MatchRecord> {
  const given = await readSource([source]);
  try {
    const { record } = readReplay(given);
    if (activeSeats(record.settings.goal).includes(seat)) return record;
    throw new InputError(`This replay has no seat ${seatNumber(seat)}: it was played alone`);
  } catch (error) {
    if (error instanceof InputError) error.message = `${quote(source)}: ${error.message}`;
    throw error;
  }
}

/** The rating is given under the rule set of the last replay. */
export async function rateSeat(sources: readonly string[], seat: Seat): Promise<Rating> {
  const rounds: LoggedRound[] = [];
  let ruleset: Ruleset = 'classic';
  const refusals = new Map<string, number>();
  for (const source of sources) {
    const record = await readRecord(source, seat);
    ({ ruleset } = record.settings);
    record.rounds.forEach((_, index) => {
      const rated = rateRound(record, index, seat);
      if (typeof rated === 'string') refusals.set(rated, (refusals.get(rated) ?? 0) + 1);
      else rounds.push({ ...rated, id: roundId(record, index, seat), at: rounds.length });
    });
  }
  const reasons = Array.from(refusals, ([reason, count]) => `${reason} (${counted(count, 'round')})`).join(
    '. ',
  );
  // A round that is given twice counts once.
  const rating = rate(withEntries(NO_LOGS, { rounds }).rounds);
  if (rating === null) throw new InputError(`Seat ${seatNumber(seat)} cannot be rated. ${reasons}`);
  if (reasons !== '') complain(`Some rounds are left out. ${reasons}`);
  return ratingUnder(rating, ruleset);
}
