import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EXAMPLE_FORMULAS } from '../../core/ai/heuristic/examples';
import type { Formula } from '../../core/ai/heuristic/language';
import { formulaFrom, formulaId } from '../../core/ai/heuristic/parse';
import { inputErrorOf } from '../../core/common/fault';
import { Button } from './button';
import { TextField } from './fields';
import { useReportInvalid } from './use-report-invalid';
import './formula.css';

export interface FormulaFieldProps {
  value: Formula;
  /** Called only with a formula that can be read. */
  onChange(formula: Formula): void;
  /** Told whether the box holds something that is not a formula, so that nothing starts with the last one that was. */
  onInvalid?(isInvalid: boolean): void;
  /** Formulas to offer after the examples. */
  offered?: readonly string[];
  /** Buttons beside the box. */
  children?: ComponentChildren;
}

/** A box for a heuristic's formula, with examples to start from. */
export function FormulaField({
  value,
  onChange,
  onInvalid,
  offered = [],
  children,
}: FormulaFieldProps): JSX.Element {
  /** The text as it was typed. It stands until the formula is changed some other way, which gives it another id. */
  const [draft, setDraft] = useState<{ text: string; problem: string | null; id: string } | null>(null);
  const id = formulaId(value.text);
  const { text = value.text, problem = null } = draft?.id === id ? draft : {};
  useReportInvalid(problem !== null, onInvalid);
  const type = (typed: string): void => {
    const fault = inputErrorOf(() => onChange(formulaFrom(typed)));
    setDraft({ text: typed, problem: fault, id: fault === null ? formulaId(typed) : id });
  };
  return (
    <div class="formula-field">
      <TextField label="Heuristic formula" prefix="h =" value={text} onChange={type} problem={problem}>
        {children}
      </TextField>
      <fieldset class="row formula-examples" aria-label="Example formulas">
        {[...EXAMPLE_FORMULAS, ...offered].map((formula) => (
          <Button
            key={formula}
            class="chip"
            pressed={problem === null && formulaId(formula) === id}
            onClick={() => type(formula)}
          >
            {formula}
          </Button>
        ))}
      </fieldset>
    </div>
  );
}
