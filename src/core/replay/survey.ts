import { CHANCE_TICKS, type Chance, chanceOfLeads, leadOf, type Turn, turningPoint } from '../coach/chances';
import { type MatchRecord, seatOf } from '../match/record';
import { countEvents, emptyTallies, type Tallies } from '../match/tally';
import type { Seat } from '../rules/events';
import { isSolo } from '../rules/goal';
import { Playback } from './playback';

export interface Highlight {
  tick: number;
  seat: Seat;
  kind: 'five' | 'chain';
}

export interface Survey {
  /** Every half second. A round played alone has none. */
  chances: Chance[];
  /** Null unless one seat beat another. */
  turn: Turn | null;
  highlights: Highlight[];
  tallies: Tallies;
  /** Has been through the round, so every seek on it is quick. */
  playback: Playback;
}

/** One pass over a round, for its timeline. */
export function surveyRound(record: MatchRecord, roundIndex: number): Survey {
  const playback = Playback.of(record, roundIndex);
  const survey: Survey = { chances: [], turn: null, highlights: [], tallies: emptyTallies(), playback };
  while (!playback.ended) {
    const { tick, goal } = playback.round;
    if (tick % CHANCE_TICKS === 0 && !isSolo(goal))
      survey.chances.push({ tick, p1: chanceOfLeads(leadOf(playback.round)) });
    const events = playback.step();
    countEvents(survey.tallies, events);
    for (const event of events) {
      if (event.type !== 'match') continue;
      if (event.run.size === 5) survey.highlights.push({ tick, seat: event.seat, kind: 'five' });
      if (event.link === 2) survey.highlights.push({ tick, seat: event.seat, kind: 'chain' });
    }
  }
  const { winner } = record.rounds[roundIndex];
  if (winner !== null) survey.turn = turningPoint(survey.chances, seatOf(winner));
  playback.seek(0);
  return survey;
}
