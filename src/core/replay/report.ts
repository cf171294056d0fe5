// The figures that the result of a match shows. They come from playing its recording through once.
import { sumOf } from '../common/sum';
import { type BestMoment, bestMomentOf } from '../match/best-moment';
import { type MatchRecord, ticksOf } from '../match/record';
import { clearsSince, firstOwnTick } from '../match/take-over';
import { type Tally, tallyOf } from '../match/tally';
import { type PlayStats, statsOfClears } from '../rating/play-stats';
import type { Seat } from '../rules/events';
import { activeSeats } from '../rules/round';
import { Playback } from './playback';

export interface PlayReport {
  /** Play before a take-over is left out of every figure. */
  covers: 'This round' | 'This match' | 'Since the take-over';
  ticks: number;
  /** One for each seat that played. */
  tallies: Tally[];
  plays: PlayStats[];
  best: BestMoment | null;
}

/** The best moment is one of the `preferred` seats', if they have one. */
export function reportOn(record: MatchRecord, preferred: readonly Seat[]): PlayReport {
  const starts = record.rounds.map((_, index) => firstOwnTick(record, index));
  const rounds = starts.map((start, index) => clearsSince(Playback.of(record, index).playThrough(), start));
  const bySeat = activeSeats(record.settings.goal).map((seat) => rounds.flatMap((round) => round[seat]));
  const leftOut = sumOf(starts, (start) => start);
  const whole = rounds.length > 1 ? 'This match' : 'This round';
  return {
    covers: leftOut > 0 ? 'Since the take-over' : whole,
    ticks: ticksOf(record) - leftOut,
    tallies: bySeat.map(tallyOf),
    plays: bySeat.map(statsOfClears),
    best: bestMomentOf(rounds, preferred),
  };
}
