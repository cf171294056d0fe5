import { describePlayingOn } from '../core/ai/tuning';
import { printable } from '../core/common/input-error';
import { formatCount, percent } from '../core/common/words';
import { describeEnding } from '../core/match/ending';
import type { Report } from '../core/match/report';
import { TICKS_PER_SECOND } from '../core/rules/timing';
import { complain, printJson, printTable } from './output';

const MAX_LISTED_ROUNDS = 20;
const HEADINGS = [
  'seat',
  'player',
  'wins',
  'win rate',
  '95% interval',
  'keys a clear',
  'sent a key',
  'longest chain',
];

/** The shared output of `duel` and `replay`. */
export function printSeries(report: Report, json: boolean): void {
  if (json) printJson(report);
  else printTables(report);
  for (const { fault } of report.seats) if (fault !== undefined) complain(describePlayingOn(fault));
}

function printTables({ seed, ruleset, wins, draws, rounds, seats, ending }: Report): void {
  const rules = ruleset === undefined ? '' : `, ruleset ${ruleset}`;
  console.log(`seed "${printable(seed)}"${rules}, rounds ${rounds.length}, draws ${draws}\n`);
  if (ending) console.log(`${describeEnding(ending, ['Player 1', 'Player 2'])}\n`);
  if (rounds.length <= MAX_LISTED_ROUNDS) {
    printTable([
      ['round', 'winner', 'seconds', 'hash'],
      ...rounds.map(({ winner, over = true, ticks, hash }, index) => [
        index + 1,
        over ? (winner ?? 'none') : 'unfinished',
        (ticks / TICKS_PER_SECOND).toFixed(1),
        hash,
      ]),
    ]);
    console.log();
  }
  const searched = seats.some(({ nodes }) => nodes !== undefined);
  printTable([
    [...HEADINGS, ...(searched ? ['nodes a plan'] : [])],
    ...seats.map(({ nodesPerPlan, ...report }, seat) => [
      seat + 1,
      report.player,
      wins[seat],
      percent(report.winRate),
      report.interval.map(percent).join(' to '),
      report.keysPerClear?.toFixed(2) ?? '-',
      report.sentPerKey?.toFixed(2) ?? '-',
      report.longestChain,
      ...(searched ? [nodesPerPlan === undefined ? '-' : formatCount(Math.round(nodesPerPlan))] : []),
    ]),
  ]);
}
