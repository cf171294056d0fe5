import type { MatchRecord } from '../match/record';
import { countEvents, emptyTallies, type Tallies } from '../match/tally';
import { countMarbles } from '../rules/board';
import type { Seat } from '../rules/events';
import { Playback } from './playback';

const SAMPLE_TICKS = 30;

export interface Highlight {
  tick: number;
  seat: Seat;
  kind: 'five' | 'chain';
}

export interface Survey {
  /** Marbles on each board, every half second. */
  fill: { tick: number; marbles: number[] }[];
  highlights: Highlight[];
  tallies: Tallies;
  /** Has been through the round, so every seek on it is quick. */
  playback: Playback;
}

/** One pass over a round, for its timeline. */
export function surveyRound(record: MatchRecord, roundIndex: number): Survey {
  const playback = Playback.of(record, roundIndex);
  const survey: Survey = { fill: [], highlights: [], tallies: emptyTallies(), playback };
  for (;;) {
    const { tick, sides } = playback.round;
    if (tick % SAMPLE_TICKS === 0 || playback.ended) {
      survey.fill.push({ tick, marbles: sides.map(({ board }) => countMarbles(board)) });
    }
    if (playback.ended) break;
    const events = playback.step();
    countEvents(survey.tallies, events);
    for (const event of events) {
      if (event.type !== 'match') continue;
      if (event.run.size === 5) survey.highlights.push({ tick, seat: event.seat, kind: 'five' });
      if (event.link === 2) survey.highlights.push({ tick, seat: event.seat, kind: 'chain' });
    }
  }
  playback.seek(0);
  return survey;
}
