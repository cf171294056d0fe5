import type { JSX } from 'preact';
import { ratio, type Tally } from '../../core/match/tally';
import { TICKS_PER_SECOND } from '../../core/rules/timing';
import { TableHead } from './table-head';

interface Props {
  names: readonly string[];
  /** One for each seat to show. */
  tallies: readonly Tally[];
  ticks: number;
}

export function TallyTable({ names, tallies, ticks }: Props): JSX.Element {
  const minutes = ticks / TICKS_PER_SECOND / 60;
  const rows: [string, (tally: Tally) => string | number | undefined][] = [
    ['Keys a clear', ({ keys, clears }) => ratio(keys, clears)?.toFixed(1)],
    ['Sent a minute', ({ sent }) => ratio(sent, minutes)?.toFixed(0)],
    ['Longest chain', ({ longestChain }) => longestChain],
  ];
  return (
    <table class="table tallies">
      <TableHead headings={['', ...names.slice(0, tallies.length)]} />
      <tbody>
        {rows.map(([label, read]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {tallies.map((tally, seat) => (
              <td key={seat}>{read(tally) ?? '–'}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
