import { activeSeats } from '../rules/round';
import type { KeySourceFactory } from './key-source';
import { Match } from './match';
import { createRecord, type MatchRecord } from './record';
import type { Bot, MatchSettings, Players } from './settings';

/** The ways in which a match can start. */
export type Start =
  /** `opponents` plans the bot of each round, for a match that plays a seed again. */
  | { kind: 'fresh'; settings: MatchSettings; opponents?: Bot[] }
  /** The match that is saved under `id` carries on, exactly as if it had never stopped. */
  | { kind: 'resumed'; record: MatchRecord; id: string }
  /** A take-over: a new match that follows the recorded one up to a tick, and is then played on by `players`. */
  | { kind: 'branched'; record: MatchRecord; roundIndex: number; tick: number; players: Players };

export function startMatch(start: Start, createSource: KeySourceFactory): Match {
  if (start.kind === 'fresh') {
    const { settings, opponents } = start;
    return new Match({ ...createRecord(settings), ...(opponents && { opponents }) }, createSource);
  }
  return start.kind === 'resumed' ? resume(start.record, createSource) : branch(start, createSource);
}

function resume(record: MatchRecord, createSource: KeySourceFactory): Match {
  const last = record.rounds[record.rounds.length - 1];
  const match = new Match({ ...record, rounds: record.rounds.slice(0, -1) }, createSource);
  match.live.follow(last);
  if (match.decided) throw new Error('This match is already decided');
  if (last.over) match.nextRound();
  return match;
}

function branch(
  { record, roundIndex, tick, players }: Start & { kind: 'branched' },
  createSource: KeySourceFactory,
): Match {
  // The rounds of a series are independent of each other, so the series ends with the round that was taken over.
  const settings = { ...record.settings, series: record.settings.series && roundIndex + 1 };
  const { ending: _ending, opponents: _opponents, ...unended } = record;
  const match = new Match({ ...unended, settings, rounds: record.rounds.slice(0, roundIndex) }, createSource);
  const { keys, changes, notes, ticks, over } = record.rounds[roundIndex];
  // A round that is over has nothing left to play, so its last tick is played again.
  const from = Math.min(tick, ticks - Number(over));
  match.live.follow({ keys, notes, changes: changes.filter((change) => change.tick < from), ticks: from });
  for (const seat of activeSeats(settings.goal)) {
    match.setPlayer(seat, players[seat]);
    match.live.reseat(seat);
  }
  match.aids.add('takeover');
  return match;
}
