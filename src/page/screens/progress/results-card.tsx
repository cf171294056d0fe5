import type { JSX } from 'preact';
import { LEVELS } from '../../../core/ai/roster';
import type { Progress } from '../../../core/formats/formats';
import { bot } from '../../../core/match/settings';
import { EVEN_OPPONENT, resultsOf } from '../../../core/progress/records';
import { RULESET_TITLES, RULESETS, type Ruleset } from '../../../core/rules/ruleset';
import { wholeProgress } from '../../platform/storage/logs';
import { describeBot } from '../../ui/bot-fields';
import { Face } from '../../ui/face';
import { Card } from '../../ui/screen';
import { TableHead } from '../../ui/table-head';

interface Row {
  name: string;
  /** Null for an opponent that has not been played yet. */
  ruleset: Ruleset | null;
  /** The matches won, lost and drawn. */
  counts: number[];
}

/** A row for each rule set that an opponent was played under. The even opponent and the rivals always have a row. */
function rowsOf(progress: Progress): Row[] {
  const played = RULESETS.flatMap((ruleset) => {
    const { won, lost, drawn } = resultsOf(progress, ruleset);
    const names = Object.keys({ ...won, ...lost, ...drawn });
    return names.map(
      (name): Row => ({ name, ruleset, counts: [won, lost, drawn].map((each) => each[name] ?? 0) }),
    );
  });
  const names = new Set([EVEN_OPPONENT, ...[...LEVELS, ...played].map(({ name }) => name)]);
  return [...names].flatMap((name) => {
    const rows = played.filter((row) => row.name === name);
    return rows.length > 0 ? rows : [{ name, ruleset: null, counts: [0, 0, 0] }];
  });
}

export function ResultsCard(): JSX.Element {
  return (
    <Card title="Matches" focusable>
      <table class="table results">
        <TableHead headings={['Opponent', 'Won', 'Lost', 'Drawn']} />
        <tbody>
          {rowsOf(wholeProgress()).map(({ name, ruleset, counts }) => (
            <tr key={`${name} ${ruleset}`}>
              <th scope="row">
                <Face
                  player={{ ...bot('idle'), name: name === EVEN_OPPONENT ? 'paper' : name.split('@')[0] }}
                />{' '}
                {describeOpponent(name)} {ruleset && <span class="caption">{RULESET_TITLES[ruleset]}</span>}
              </th>
              {counts.map((count, column) => (
                <td key={column}>{count}</td>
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
