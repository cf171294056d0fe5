import type { JSX } from 'preact';
import { LEVELS } from '../../core/ai/roster';
import { bot } from '../../core/match/settings';
import { describeBot } from '../components/bot-fields';
import { Face } from '../components/face';
import { Card, Screen } from '../components/screen';
import { TableHead } from '../components/table-head';
import { progress } from '../storage/progress';
import { PRACTICE_MODES } from './practice';

export function RecordsScreen(): JSX.Element {
  const { won, lost, drawn, bests } = progress.value;
  const levels = LEVELS.map(({ name }) => name);
  const names = [...new Set([...levels, ...Object.keys({ ...won, ...lost, ...drawn })])];
  return (
    <Screen title="Records" class="narrow">
      <Card focusable>
        <table class="table records">
          <TableHead headings={['Opponent', 'Won', 'Lost', 'Drawn']} />
          <tbody>
            {names.map((name) => (
              <tr key={name}>
                <th scope="row">
                  <Face player={{ ...bot('idle'), name: name.split('@')[0] }} /> {describeOpponent(name)}
                </th>
                {[won, lost, drawn].map((counts, column) => (
                  <td key={column}>{counts[name] ?? 0}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="caption">
          A match counts if it is played at one pace throughout, with no hints, take-over or lowered depth
          cap.
        </p>
      </Card>
      <Card title="Personal bests" focusable>
        {PRACTICE_MODES.map(({ kind, title, describe }) => (
          <p key={kind}>
            {title}: <strong>{bests[kind] ? describe(bests[kind]) : 'none yet'}</strong>
          </p>
        ))}
      </Card>
    </Screen>
  );
}

function describeOpponent(recordName: string): string {
  const [name, stepMs, pauseMs = '0'] = recordName.split(/[@,]/);
  return stepMs === undefined
    ? describeBot(name)
    : `${describeBot(name)} at ${stepMs} ms, ${Number(pauseMs) / 1000} s pause`;
}
