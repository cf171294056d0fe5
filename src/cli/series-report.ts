import { printable } from '../core/common/input-error';
import type { PlayedRound } from '../core/match/play-seated';
import { scoreOf } from '../core/match/record';
import { formatPlayer, type MatchSettings } from '../core/match/settings';
import { ratio, sumTallies, winInterval } from '../core/match/tally';
import { SEATS, type Seat } from '../core/rules/events';
import { TICKS_PER_SECOND } from '../core/rules/timing';
import { percent, printJson, printTable } from './output';

export interface SeatReport {
  player: string;
  winRate: number;
  /** The 95% interval of the win rate. */
  interval: [number, number];
  keysPerClear: number | null;
  sentPerKey: number | null;
  longestChain: number;
}

export function reportSeat(settings: MatchSettings, played: readonly PlayedRound[], seat: Seat): SeatReport {
  const wins = scoreOf(played.map(({ record }) => record))[seat];
  const { keys, clears, sent, longestChain } = sumTallies(played.map(({ tallies }) => tallies[seat]));
  return {
    player: formatPlayer(settings.players[seat]),
    winRate: wins / played.length,
    interval: winInterval(wins, played.length),
    keysPerClear: ratio(keys, clears),
    sentPerKey: ratio(sent, keys),
    longestChain,
  };
}

const MAX_LISTED_ROUNDS = 20;

/** The shared output of `duel` and `replay`. */
export function printSeries(settings: MatchSettings, played: readonly PlayedRound[], json: boolean): void {
  const records = played.map(({ record }) => record);
  const wins = scoreOf(records);
  const draws = records.filter(({ over, winner }) => over && winner === null).length;
  const seats = SEATS.map((seat) => reportSeat(settings, played, seat));
  if (json) {
    const rounds = records.map(({ winner, ticks, hash, over }) => ({
      winner,
      ticks,
      hash,
      ...(!over && { over }),
    }));
    printJson({ wins, draws, rounds, seed: settings.seed, seats });
    return;
  }
  console.log(`seed "${printable(settings.seed)}", rounds ${records.length}, draws ${draws}\n`);
  if (records.length <= MAX_LISTED_ROUNDS) {
    printTable([
      ['round', 'winner', 'seconds', 'hash'],
      ...records.map(({ winner, over, ticks, hash }, index) => [
        index + 1,
        over ? (winner ?? 'none') : 'unfinished',
        (ticks / TICKS_PER_SECOND).toFixed(1),
        hash,
      ]),
    ]);
    console.log();
  }
  printTable([
    ['seat', 'player', 'wins', 'win rate', '95% interval', 'keys a clear', 'sent a key', 'longest chain'],
    ...seats.map((report, seat) => [
      seat + 1,
      report.player,
      wins[seat],
      percent(report.winRate),
      report.interval.map(percent).join(' to '),
      report.keysPerClear?.toFixed(2) ?? '-',
      report.sentPerKey?.toFixed(2) ?? '-',
      report.longestChain,
    ]),
  ]);
}
