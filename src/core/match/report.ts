// The statistics of a series of rounds, as `marbles duel` and `marbles replay` report them.
import { sumOf } from '../common/sum';
import type { Seat } from '../rules/events';
import type { Ending } from './ending';
import type { PlayedRound } from './play-with-sources';
import { scoreOf } from './record';
import { formatPlayer, type MatchSettings } from './settings';
import { ratio, sumTallies, winInterval } from './tally';

export interface SeatReport {
  player: string;
  winRate: number;
  /** The 95% interval of the win rate. */
  interval: [number, number];
  keysPerClear: number | null;
  sentPerKey: number | null;
  longestChain: number;
  /** The nodes expanded in all of the seat's searches. Only a duel counts them, and only for a built-in bot. */
  nodes?: number;
  nodesPerPlan?: number;
  /** Where the seat's formula was first not a finite number. The bot counted such values as 0, and played on. */
  fault?: string;
}

interface RoundReport {
  winner: 1 | 2 | null;
  ticks: number;
  hash: string;
  /** Present only for a round that was quit. */
  over?: false;
}

export interface Report {
  wins: [number, number];
  draws: number;
  rounds: RoundReport[];
  seed: string;
  /** Present only for Quick rounds. */
  ruleset?: 'quick';
  seats: [SeatReport, SeatReport];
  /** Present only for the replay of an online match. */
  ending?: Ending;
}

export function reportSeat(settings: MatchSettings, played: readonly PlayedRound[], seat: Seat): SeatReport {
  const wins = scoreOf(played.map(({ record }) => record))[seat];
  const { keys, clears, sent, longestChain } = sumTallies(played.map(({ tallies }) => tallies[seat]));
  const plans = sumOf(played, ({ efforts }) => efforts?.[seat].plans ?? 0);
  const nodes = sumOf(played, ({ efforts }) => efforts?.[seat].nodes ?? 0);
  const fault = played.find(({ efforts }) => efforts?.[seat].fault)?.efforts?.[seat].fault;
  return {
    player: formatPlayer(settings.players[seat]),
    winRate: wins / played.length,
    interval: winInterval(wins, played.length),
    keysPerClear: ratio(keys, clears),
    sentPerKey: ratio(sent, keys),
    longestChain,
    ...(plans > 0 && { nodes, nodesPerPlan: nodes / plans }),
    ...(fault && { fault }),
  };
}

export function reportSeries(
  settings: MatchSettings,
  played: readonly PlayedRound[],
  ending?: Ending,
): Report {
  const records = played.map(({ record }) => record);
  return {
    wins: scoreOf(records),
    draws: records.filter(({ over, winner }) => over && winner === null).length,
    rounds: records.map(({ winner, ticks, hash, over }) => ({ winner, ticks, hash, ...(!over && { over }) })),
    seed: settings.seed,
    ...(settings.ruleset === 'quick' && { ruleset: settings.ruleset }),
    seats: [reportSeat(settings, played, 0), reportSeat(settings, played, 1)],
    ...(ending && { ending }),
  };
}
