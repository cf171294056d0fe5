import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { EXAMPLE_FORMULAS } from '../../../core/ai/heuristic/examples';
import { parseFormula } from '../../../core/ai/heuristic/parse';
import { inputErrorOf } from '../../../core/common/fault';
import { parseValues } from '../../../core/sweep/design';
import type { Value, VariableName } from '../../../core/sweep/variables';
import { type FieldProps, TextField } from '../../ui/fields';
import { FormulaHelp, HELP_TITLE } from '../../ui/formula-help';
import { More } from '../../ui/more';
import { useReportInvalid } from '../../ui/use-report-invalid';

interface Props extends FieldProps<Value[]> {
  variable: VariableName;
  most: number;
  /** Told whether the box holds something that is not a list of values. */
  onInvalid(isInvalid: boolean): void;
}

/** The values of one variable. Give it the variable as its key, so that the text starts afresh when that changes. */
export function ValuesField({ label, value, onChange, variable, most, onInvalid }: Props): JSX.Element {
  const id = useId();
  const [typed, setTyped] = useState(value.join(variable === 'heuristic' ? '\n' : ', '));
  const problem = inputErrorOf(() => parseValues(label, typed, variable, most));
  useReportInvalid(problem !== null, onInvalid);
  const type = (text: string): void => {
    setTyped(text);
    inputErrorOf(() => onChange(parseValues(label, text, variable, most)));
  };
  if (variable !== 'heuristic') return <TextField {...{ label, problem }} value={typed} onChange={type} />;
  return (
    <div class="field">
      <label for={id}>{label}, one formula a line</label>
      <textarea
        id={id}
        rows={Math.min(EXAMPLE_FORMULAS.length, value.length) + 1}
        value={typed}
        autocapitalize="off"
        spellcheck={false}
        aria-invalid={problem !== null}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <More title={HELP_TITLE}>
        <FormulaHelp formula={parseFormula(label, String(value.at(-1)))} />
      </More>
    </div>
  );
}
