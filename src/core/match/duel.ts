// Rounds between bots with no display, as fast as they can be played.
import { plan } from '../ai/planners';
import { findBot } from '../ai/roster';
import type { Plan } from '../ai/view';
import { InputError, quote } from '../common/input-error';
import { createRound } from '../rules/round';
import type { Question, Think } from './bot-seat';
import type { Seating } from './key-source';
import { LiveRound } from './live-round';
import type { RoundRecord } from './record';
import { seatLocally } from './seating';
import type { MatchSettings } from './settings';
import { countEvents, emptyTallies, type Tallies } from './tally';

export interface PlayedRound {
  record: RoundRecord;
  tallies: Tallies;
}

export function thinkBuiltIn({ name, view, depth }: Question): Plan {
  const profile = findBot(name);
  if (profile === undefined) throw new InputError(`${quote(name)} is not a built-in bot`);
  return plan(profile.planner, view, depth);
}

/** Plays round `number` (counted from 1) of the settings' seed to its end. */
export const playRound = (
  settings: MatchSettings,
  number: number,
  think: Think = thinkBuiltIn,
): Promise<PlayedRound> => playSeated(settings, number, seatLocally(think));

export async function playSeated(
  settings: MatchSettings,
  number: number,
  seating: Seating,
): Promise<PlayedRound> {
  const live = new LiveRound(createRound(settings, number), settings.players, settings.depth, seating);
  const tallies = emptyTallies();
  while (live.round.result === null) {
    const awaited = live.prepare();
    if (awaited === null) countEvents(tallies, live.step());
    else await awaited;
  }
  return { record: live.record(), tallies };
}
