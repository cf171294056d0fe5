import type { Think } from '../match/bot-seat';
import { formatKeys } from '../match/key-log';
import { Match } from '../match/match';
import { type MatchRecord, playersAt, seatNumber } from '../match/record';
import type { Players } from '../match/settings';
import { activeSeats } from '../rules/round';
import { Playback } from './playback';

export interface Moment {
  roundIndex: number;
  tick: number;
}

/** A new match that is the recorded one up to a moment, and is played on from there by `players`. */
export function takeOver(
  record: MatchRecord,
  { roundIndex, tick }: Moment,
  players: Players,
  think: Think,
): Match {
  const playback = new Playback(record, roundIndex);
  // A round that is over has nothing left to play, so its last tick is played again.
  playback.seek(Math.min(tick, playback.ticks - Number(record.rounds[roundIndex].over)));
  const { round } = playback;
  const [first, second] = playback.keys.map((keys) =>
    formatKeys(keys.filter((key) => key.tick < round.tick)),
  );
  const before = playersAt(record, roundIndex, round.tick - 1);
  const changes = [
    ...record.rounds[roundIndex].changes.filter((change) => change.tick < round.tick),
    ...activeSeats(round.goal)
      .filter((seat) => JSON.stringify(before[seat]) !== JSON.stringify(players[seat]))
      .map((seat) => ({ tick: round.tick, seat: seatNumber(seat), player: players[seat] })),
  ];
  // The rounds of a series are independent, so it ends with the one taken over.
  const settings = { ...record.settings, series: record.settings.series && roundIndex + 1 };
  const past: MatchRecord = { ...record, rounds: record.rounds.slice(0, roundIndex) };
  return new Match(settings, think, { past, round, players, history: { keys: [first, second], changes } });
}
