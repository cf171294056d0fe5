import type { JSX } from 'preact';
import { ratio, type Tally } from '../../core/match/tally';
import { lookSeconds, type Play } from '../../core/rating/play';
import { TICKS_PER_SECOND } from '../../core/rules/timing';
import { TableHead } from './table-head';

interface Props {
  covers: 'This round' | 'This match';
  names: readonly string[];
  /** One for each seat to show. */
  tallies: readonly Tally[];
  ticks: number;
  /** For each seat, the sums over its clears. */
  plays?: readonly Play[];
}

export function TallyTable({ covers, names, tallies, ticks, plays }: Props): JSX.Element {
  const minutes = ticks / TICKS_PER_SECOND / 60;
  const rows: [string, (tally: Tally, seat: number) => string | number | undefined][] = [
    ['Keys a second', ({ keys }) => ratio(keys, 60 * minutes)?.toFixed(1)],
    ['Keys a clear', ({ keys, clears }) => ratio(keys, clears)?.toFixed(1)],
    ['Sent a minute', ({ sent }) => ratio(sent, minutes)?.toFixed(0)],
    ['Longest chain', ({ longestChain }) => longestChain],
  ];
  const looking = (play: Play): string | undefined =>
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
