import type { JSX } from 'preact';
import type { Formula } from '../../../../core/ai/heuristic/language';
import { formulaId } from '../../../../core/ai/heuristic/parse';
import { bestFirst } from '../../../../core/lab/tried-formulas';
import { BOARD_HEADINGS, boardCells } from '../../../../core/sweep/words';
import { progress } from '../../../platform/storage/progress';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/screen';
import { TableHead } from '../../../ui/table-head';
import { forgetFormula } from '../saved';

interface Props {
  current: Formula;
  onPick(text: string): void;
}

export function TriedFormulas({ current, onPick }: Props): JSX.Element {
  const tried = bestFirst(progress.value.formulas);
  const currentId = formulaId(current.text);
  return (
    <Card title="Formulas you have tried" class="tried-card">
      {tried.length === 0 ? (
        <p class="caption">Each formula that you score is kept here, and is in the export under Settings.</p>
      ) : (
        <table class="table scores" aria-label="Formulas you have tried">
          <TableHead headings={['h', ...BOARD_HEADINGS, 'remove']} />
          <tbody>
            {tried.map(({ formula, ...figures }) => (
              <tr key={formula}>
                <td>
                  <Button
                    class="chip"
                    pressed={formulaId(formula) === currentId}
                    onClick={() => onPick(formula)}
                  >
                    {formula}
                  </Button>
                </td>
                {boardCells(figures).map((cell, column) => (
                  <td key={BOARD_HEADINGS[column]}>{cell}</td>
                ))}
                <td>
                  <Button
                    class="chip quiet"
                    icon="trash"
                    label={`Remove ${formula}`}
                    onClick={() => forgetFormula(formula)}
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Card>
  );
}
