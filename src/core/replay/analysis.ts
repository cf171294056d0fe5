// What the replay viewer and the coach know of a recorded round, from playing it once.

import {
  advantagesOf,
  CHANCE_TICKS,
  type Chance,
  chanceFromAdvantages,
  type TurningPoint,
  turningPoint,
} from '../coach/chances';
import type { RoundClears } from '../match/clears';
import { type MatchRecord, seatOf } from '../match/record';
import type { Seat } from '../rules/events';
import { SEATS } from '../rules/events';
import { isSolo } from '../rules/goal';
import type { Round } from '../rules/round';
import { Playback } from './playback';

export interface RoundAnalysis {
  clears: RoundClears;
  /** The chance of winning at every half second. A round played alone has none. */
  chances: Chance[];
  /** The turning point. It is null unless one seat beat another. */
  turn: TurningPoint | null;
  /** This playback stands at the round's end. It has checkpoints for the whole round, so every seek on it is quick. */
  playback: Playback;
}

/** `roundIndex` counts from 0. `beforeTick` lets the caller look at the round during the same pass. */
export function analyseRound(
  record: MatchRecord,
  roundIndex: number,
  beforeTick?: (round: Round) => void,
): RoundAnalysis {
  const playback = Playback.of(record, roundIndex);
  const chances: Chance[] = [];
  const clears = playback.playThrough((round) => {
    if (round.tick % CHANCE_TICKS === 0 && !isSolo(round.goal))
      chances.push({
        tick: round.tick,
        p1: chanceFromAdvantages(advantagesOf(round), record.settings.ruleset),
      });
    beforeTick?.(round);
  });
  const { winner } = record.rounds[roundIndex];
  return { clears, chances, turn: winner === null ? null : turningPoint(chances, seatOf(winner)), playback };
}

export interface Highlight {
  tick: number;
  seat: Seat;
  kind: 'five' | 'chain';
}

/** The moments that the timeline marks: each five, and the second link of each chain. */
export function highlightsOf(clears: RoundClears): Highlight[] {
  const highlights: Highlight[] = [];
  for (const seat of SEATS) {
    for (const { tick, run, link } of clears[seat].flatMap(({ links }) => links)) {
      if (run.size === 5) highlights.push({ tick, seat, kind: 'five' });
      if (link === 2) highlights.push({ tick, seat, kind: 'chain' });
    }
  }
  return highlights;
}
