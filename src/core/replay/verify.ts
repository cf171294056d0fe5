import type { PlayedRound } from '../match/play-with-sources';
import { isDecided, type MatchRecord, outcomeOf } from '../match/record';
import { tallyOf } from '../match/tally';
import { SEATS } from '../rules/events';
import { ReplayMismatch } from './errors';
import { Playback } from './playback';

/** Plays every round through the rules. Throws a ReplayMismatch at the first that differs from its record. */
export function verifyReplay(match: MatchRecord): PlayedRound[] {
  return match.rounds.map((record, index) => {
    const refuse = (reason: string): ReplayMismatch => new ReplayMismatch(`round ${index + 1} ${reason}`);
    if (index > 0 && !match.rounds[index - 1].over) throw refuse('follows one that is not over');
    if (isDecided(match.settings, match.rounds.slice(0, index)))
      throw refuse('comes after the end of the match');
    const playback = Playback.of(match, index);
    const tallies = playback.playThrough().map(tallyOf);
    const played = outcomeOf(playback.round);
    for (const field of ['ticks', 'over', 'winner', 'hash'] as const) {
      if (played[field] !== record[field])
        throw refuse(`plays out with "${field}" ${played[field]}, not as recorded`);
    }
    if (SEATS.some((seat) => tallies[seat].keys !== playback.keys[seat].length)) {
      throw refuse('holds keys that are never played');
    }
    return { record, tallies };
  });
}
