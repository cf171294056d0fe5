import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../../core/ai/roster';
import { bot } from '../../../core/match/settings';
import { EVEN_OPPONENT, resultsOf } from '../../../core/progress/records';
import { wholeProgress } from '../../platform/storage/logs';
import { preferences } from '../../platform/storage/preferences';
import { describeBot } from '../../ui/bot-fields';
import { Face } from '../../ui/face';
import { RulesetChoice } from '../../ui/ruleset-choice';
import { Card } from '../../ui/screen';
import { TableHead } from '../../ui/table-head';

export function ResultsCard(): JSX.Element {
  const [ruleset, setRuleset] = useState(preferences.value.ruleset);
  const { won, lost, drawn } = resultsOf(wholeProgress(), ruleset);
  const levels = LEVELS.map(({ name }) => name);
  const names = [...new Set([EVEN_OPPONENT, ...levels, ...Object.keys({ ...won, ...lost, ...drawn })])];
  return (
    <Card title="Matches" focusable>
      <RulesetChoice brief value={ruleset} onChange={setRuleset} />
      <table class="table results">
        <TableHead headings={['Opponent', 'Won', 'Lost', 'Drawn']} />
        <tbody>
          {names.map((name) => (
            <tr key={name}>
              <th scope="row">
                <Face
                  player={{ ...bot('idle'), name: name === EVEN_OPPONENT ? 'paper' : name.split('@')[0] }}
                />{' '}
                {describeOpponent(name)}
              </th>
              {[won, lost, drawn].map((counts, column) => (
                <td key={column}>{counts[name] ?? 0}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="caption">
        A match counts if you did not change its pace, and it had no hints, take-over or lowered depth cap.
      </p>
    </Card>
  );
}

function describeOpponent(recordName: string): string {
  if (recordName === EVEN_OPPONENT) return 'Your even opponent';
  const [name, pace] = recordName.split('@');
  if (pace === undefined) return describeBot(name);
  const [timing, ...options] = pace.split(':');
  const [stepMs, pauseMs = '0'] = timing.split(',');
  const tuning = options.map((option) => `, ${option.replace('=', ' ')}`);
  return `${describeBot(name)} at ${stepMs} ms, ${Number(pauseMs) / 1000} s pause${tuning.join('')}`;
}
