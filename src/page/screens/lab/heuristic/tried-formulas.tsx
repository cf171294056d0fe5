import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Formula } from '../../../../core/ai/heuristic/language';
import { formulaId } from '../../../../core/ai/heuristic/parse';
import { counted } from '../../../../core/common/words';
import { inOrder, ORDERS, type Order } from '../../../../core/lab/tried-formulas';
import { BOARD_HEADINGS, boardCells } from '../../../../core/sweep/words';
import { progress } from '../../../platform/storage/progress';
import { Button } from '../../../ui/button';
import { Choice } from '../../../ui/fields';
import { Card } from '../../../ui/screen';
import { TableHead } from '../../../ui/table-head';
import { forgetFormula } from '../saved';

interface Props {
  current: Formula;
  onPick(text: string): void;
}

export function TriedFormulas({ current, onPick }: Props): JSX.Element {
  const [order, setOrder] = useState<Order>('Newest');
  const tried = inOrder(progress.value.formulas, order);
  const remove = (formula: string): void => {
    // The button is about to go, and the focus must not go with it.
    document.activeElement?.closest('section')?.focus({ preventScroll: true });
    forgetFormula(formula);
  };
  const currentId = formulaId(current.text);
  return (
    <Card title="Formulas you have tried" class="tried-card" focusable>
      {tried.length > 1 && <Choice label="Order" options={ORDERS} value={order} onChange={setOrder} />}
      {tried.length === 0 ? (
        <p class="caption">Each formula that you score is kept here, and is in the export under Settings.</p>
      ) : (
        <table class="table scores" aria-label="Formulas you have tried">
          <TableHead headings={['h', ...BOARD_HEADINGS, 'remove']} />
          <tbody>
            {tried.map(({ formula, unsolved, ...figures }) => (
              <tr key={formula}>
                <td>
                  <Button
                    class="chip"
                    pressed={formulaId(formula) === currentId}
                    onClick={() => onPick(formula)}
                  >
                    {formula}
                  </Button>
                  {unsolved > 0 && <p class="caption">No plan on {counted(unsolved, 'board')}</p>}
                </td>
                {boardCells(figures).map((cell, column) => (
                  <td key={BOARD_HEADINGS[column]}>{cell}</td>
                ))}
                <td>
                  <Button
                    class="chip quiet"
                    icon="trash"
                    label={`Remove ${formula}`}
                    onClick={() => remove(formula)}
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
