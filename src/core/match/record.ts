import type { Seat } from '../rules/events';
import { isSolo } from '../rules/goal';
import { hashRound } from '../rules/hash';
import { type Round, RULES_VERSION } from '../rules/round';
import { type Ending, winningSeat } from './ending';
import { countBefore, formatKeys, parseKeys } from './key-log';
import type { Note } from './notes';
import { type Bot, type MatchSettings, type Player, type Players, personNamed } from './settings';

/** Seats are numbered from 1 wherever a person or another program reads them. */
export type SeatNumber = 1 | 2;
export const seatNumber = (seat: Seat): SeatNumber => (seat === 0 ? 1 : 2);
export const seatOf = (number: SeatNumber): Seat => (number === 1 ? 0 : 1);

/** A change of player during a round: a new step delay, or a take-over. It lasts from `tick` on, into later rounds. */
export interface SeatChange {
  tick: number;
  seat: SeatNumber;
  player: Player;
}

export interface RoundOutcome {
  ticks: number;
  /** False for a round that was quit. */
  over: boolean;
  winner: SeatNumber | null;
  hash: string;
}

export interface RoundRecord extends RoundOutcome {
  /** Each seat's keys, in the text form of key-log.ts. */
  keys: [string, string];
  changes: SeatChange[];
  /** Left out if the round has no notes. */
  notes?: Note[];
}

export const DEVICES = ['keyboard', 'mouse', 'touch', 'gamepad'] as const;
export type Device = (typeof DEVICES)[number];

/** All that is needed to play a match again. */
export interface MatchRecord {
  /** The version of the rules that it was played under, and plays back under. */
  rules: number;
  settings: MatchSettings;
  rounds: RoundRecord[];
  /** The input devices that each seat's human used. */
  devices: [Device[], Device[]];
  /** The aids that were used in the match. Any of them keeps it from counting towards the player's records. */
  aids: Aid[];
  /** Only an online match has one. It says who won, whatever the score in rounds. */
  ending?: Ending;
  /** Only a match that plays a seed again has these: the bot that is planned for each round, the last for all later ones. */
  opponents?: Bot[];
}

export type Aid = 'hints' | 'speed' | 'takeover';

export const MAX_MATCH_ROUNDS = 9;

export const createRecord = (settings: MatchSettings, rounds: RoundRecord[] = []): MatchRecord => ({
  rules: RULES_VERSION,
  settings,
  rounds,
  devices: [[], []],
  aids: [],
});

export function outcomeOf(round: Round): RoundOutcome {
  const winner = round.result?.winner ?? null;
  return {
    ticks: round.tick,
    over: round.result !== null,
    winner: winner === null ? null : seatNumber(winner),
    hash: hashRound(round),
  };
}

/** How many of the rounds each seat won. */
export function scoreOf(rounds: readonly RoundOutcome[]): [number, number] {
  const wins = (seat: SeatNumber): number => rounds.filter(({ winner }) => winner === seat).length;
  return [wins(1), wins(2)];
}

export const ticksOf = ({ rounds }: MatchRecord): number => rounds.reduce((sum, { ticks }) => sum + ticks, 0);

export function isDecided(settings: MatchSettings, rounds: readonly RoundOutcome[]): boolean {
  const played = rounds.filter(({ over }) => over).length;
  if (settings.series !== null) return played >= settings.series;
  if (isSolo(settings.goal)) return played >= 1;
  return played >= MAX_MATCH_ROUNDS || Math.max(...scoreOf(rounds)) >= settings.wins;
}

/** The seat ahead on rounds, or null if they are level. */
export function leaderOf(rounds: readonly RoundOutcome[]): Seat | null {
  const [first, second] = scoreOf(rounds);
  if (first === second) return null;
  return first > second ? 0 : 1;
}

/** The seat that won the match, or that leads it if it is unfinished. It is null if there is no such seat. */
export function winnerOf({ rounds, ending }: MatchRecord): Seat | null {
  return ending === undefined ? leaderOf(rounds) : winningSeat(ending);
}

/** The index, from 0, of the last round that the match's winner won. Failing that, it is the last round with any play. */
export function decidingRound(record: MatchRecord): number {
  const seat = winnerOf(record);
  const won = record.rounds.findLastIndex(({ winner }) => seat !== null && winner === seatNumber(seat));
  return won >= 0
    ? won
    : Math.max(
        0,
        record.rounds.findLastIndex(({ ticks }) => ticks > 0),
      );
}

/** Whether `later` contains all of `earlier`: it is the same match, played as far or further. */
export function continues(later: MatchRecord, earlier: MatchRecord): boolean {
  return earlier.rounds.every(({ keys, ticks, over, hash }, index) => {
    const round = later.rounds.at(index);
    if (round === undefined || over) return round?.hash === hash;
    const soFar = round.keys.map(parseKeys).map((all) => formatKeys(all.slice(0, countBefore(all, ticks))));
    return round.ticks >= ticks && soFar.join() === keys.join();
  });
}

/** The record with a name for the person in a seat. An empty name removes the one that is there. */
export function withName(record: MatchRecord, seat: Seat, name: string): MatchRecord {
  const { settings, rounds } = record;
  const named = (player: Player): Player => (player.kind === 'human' ? personNamed(name) : player);
  return {
    ...record,
    settings: { ...settings, players: withPlayer(settings.players, seat, named(settings.players[seat])) },
    rounds: rounds.map((round) => ({
      ...round,
      changes: round.changes.map((change) =>
        seatOf(change.seat) === seat ? { ...change, player: named(change.player) } : change,
      ),
    })),
  };
}

export function withPlayer(players: Players, seat: Seat, player: Player): Players {
  return seat === 0 ? [player, players[1]] : [players[0], player];
}

/** The players at a tick of a round, where `roundIndex` counts from 0. By default, those at the end of the match. */
export function playersAt({ settings, rounds }: MatchRecord, roundIndex = rounds.length, tick = 0): Players {
  let { players } = settings;
  rounds.slice(0, roundIndex + 1).forEach(({ changes }, index) => {
    for (const change of changes) {
      if (index < roundIndex || change.tick <= tick) {
        players = withPlayer(players, seatOf(change.seat), change.player);
      }
    }
  });
  return players;
}
