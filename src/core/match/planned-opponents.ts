// A match that plays a seed again meets the earlier match's opponent, round for round at the pace that it had.
import type { MatchRecord } from './record';
import { type Bot, formatPlayer } from './settings';

/** The opponent for a round, counted from 0. The last one listed plays every later round too. */
const opponentIn = (opponents: readonly Bot[], roundIndex: number): Bot | undefined =>
  opponents[Math.min(roundIndex, opponents.length - 1)];

/** Whether a player changed in any other way than by one of `opponents` taking the seat as its round is dealt. */
export function hasUnplannedChange({ rounds }: MatchRecord, opponents: readonly Bot[]): boolean {
  return rounds.some(({ changes }, roundIndex) => {
    const planned = roundIndex === 0 ? undefined : opponentIn(opponents, roundIndex);
    return changes.some(
      ({ tick, player }) =>
        tick > 0 || planned === undefined || formatPlayer(player) !== formatPlayer(planned),
    );
  });
}

/** The bot that is planned for the record's next round. Once the player has set a pace by hand, there is none. */
export function nextPlannedOpponent(record: MatchRecord): Bot | null {
  const { opponents = [], rounds } = record;
  return hasUnplannedChange(record, opponents) ? null : (opponents.at(rounds.length) ?? null);
}
