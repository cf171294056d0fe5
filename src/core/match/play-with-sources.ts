import { createRound } from '../rules/round';
import { ClearLog } from './clears';
import type { KeySourceFactory } from './key-source';
import { LiveRound } from './live-round';
import type { RoundRecord } from './record';
import type { MatchSettings } from './settings';
import { type Tallies, tallyOf } from './tally';

/** How much searching a seat did in a round: the plans that it made, and the nodes that it expanded for them. */
export interface Effort {
  plans: number;
  nodes: number;
  /** Where the seat's formula was first not a finite number. */
  fault?: string;
}

export interface PlayedRound {
  record: RoundRecord;
  tallies: Tallies;
  /** Indexed by seat. It is missing for a replay, which runs no search. */
  efforts?: Effort[];
}

/** Plays round `number` (counted from 1) of the settings' seed to its end, as fast as its seats answer. */
export async function playWithSources(
  settings: MatchSettings,
  number: number,
  createSource: KeySourceFactory,
): Promise<PlayedRound> {
  const live = new LiveRound(createRound(settings, number), settings.players, settings.depth, createSource);
  const log = new ClearLog();
  while (live.round.result === null) {
    const awaited = live.prepare();
    if (awaited === null) log.add(live.step(), live.round);
    else await awaited;
  }
  return { record: live.record(), tallies: log.clears.map(tallyOf) };
}
