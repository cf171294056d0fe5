import type { JSX } from 'preact';
import { ratio, type Tally } from '../../core/match/tally';
import { lookSeconds, type PlayStats } from '../../core/rating/play-stats';
import type { PlayReport } from '../../core/replay/report';
import { TICKS_PER_SECOND } from '../../core/rules/timing';
import { TableHead } from './table-head';
import './tally-table.css';

interface Props {
  covers: PlayReport['covers'];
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
