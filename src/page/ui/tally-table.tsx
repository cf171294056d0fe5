import type { JSX } from 'preact';
import { sumOf } from '../../core/common/sum';
import type { RoundClears } from '../../core/match/clears';
import { type MatchRecord, ticksOf } from '../../core/match/record';
import { firstOwnTick } from '../../core/match/take-over';
import { ratio, type Tally, tallyOf } from '../../core/match/tally';
import { lookSeconds, type PlayStats, statsOfClears } from '../../core/rating/play-stats';
import { activeSeats } from '../../core/rules/round';
import { TICKS_PER_SECOND } from '../../core/rules/timing';
import { TableHead } from './table-head';
import './tally-table.css';

interface Props {
  covers: 'This round' | 'This match' | 'Since the take-over';
  names: readonly string[];
  /** One for each seat to show. */
  tallies: readonly Tally[];
  ticks: number;
  /** For each seat, the sums over its clears. */
  plays?: readonly PlayStats[];
}

export function TallyTable({ covers, names, tallies, ticks, plays }: Props): JSX.Element {
  const minutes = ticks / TICKS_PER_SECOND / 60;
  const rows: [string, (tally: Tally, seat: number) => string | number | undefined][] = [
    ['Keys a second', ({ keys }) => ratio(keys, 60 * minutes)?.toFixed(1)],
    ['Keys to make a match', ({ keys, clears }) => ratio(keys, clears)?.toFixed(1)],
    ['Marbles sent a minute', ({ sent }) => ratio(sent, minutes)?.toFixed(0)],
    ['Longest chain', ({ longestChain }) => longestChain],
  ];
  const looking = (play: PlayStats): string | undefined =>
    play.clears > 0 ? `${lookSeconds(play).toFixed(1)} s` : undefined;
  if (plays) rows.splice(1, 0, ['Looking time', (_tally, seat) => looking(plays[seat])]);
  return (
    <table class="table tallies">
      <TableHead headings={[covers, ...names.slice(0, tallies.length)]} />
      <tbody>
        {rows.map(([label, read]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {tallies.map((tally, seat) => (
              <td key={seat}>{read(tally, seat) ?? '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface MatchProps {
  record: MatchRecord;
  /** The clears of each of its rounds, since any take-over. */
  clears: readonly RoundClears[];
  names: readonly string[];
}

export function MatchTallies({ record, clears, names }: MatchProps): JSX.Element {
  const clearsBySeat = activeSeats(record.settings.goal).map((seat) =>
    clears.flatMap((round) => round[seat]),
  );
  const leftOut = sumOf([...record.rounds.keys()], (index) => firstOwnTick(record, index));
  const whole = record.rounds.length > 1 ? 'This match' : 'This round';
  return (
    <TallyTable
      covers={leftOut > 0 ? 'Since the take-over' : whole}
      names={names}
      tallies={clearsBySeat.map(tallyOf)}
      ticks={ticksOf(record) - leftOut}
      plays={clearsBySeat.map(statsOfClears)}
    />
  );
}
