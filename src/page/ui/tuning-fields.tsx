import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { EXAMPLE_FORMULAS } from '../../core/ai/heuristic/examples';
import { PAPER_FORMULA } from '../../core/ai/heuristic/language';
import { formulaFrom, formulaId } from '../../core/ai/heuristic/parse';
import { DEFAULT_DEPTH } from '../../core/ai/plan';
import { DEPTH, formulaOf, takesHeuristic, withFormula } from '../../core/ai/tuning';
import { counted } from '../../core/common/words';
import { formatFormulaFragment } from '../../core/lab/formula-fragment';
import type { Bot } from '../../core/match/settings';
import type { Board } from '../../core/rules/board';
import { setsHeuristic, type VariableName } from '../../core/sweep/variables';
import { push } from '../platform/navigation/route-stack';
import { progress } from '../platform/storage/progress';
import { Button } from './button';
import { type FieldProps, Slider } from './fields';
import { FormulaField, type FormulaFieldProps } from './formula-field';
import { FormulaHelp, HELP_TITLE } from './formula-help';
import { More } from './more';

export function DepthSlider({ value, onChange }: Omit<FieldProps<number>, 'label'>): JSX.Element {
  return <Slider label="Depth cap" range={DEPTH} text={counted(value, 'key')} {...{ value, onChange }} />;
}

const TRIED_OFFERED = 3;

/** The newest formulas that were tried in the lab, apart from the examples. */
function latestTried(): string[] {
  const examples = EXAMPLE_FORMULAS.map(formulaId);
  const own = progress.value.formulas.filter(({ formula }) => !examples.includes(formulaId(formula)));
  return own.slice(0, TRIED_OFFERED).map(({ formula }) => formula);
}

/** The formula as one field among others: its help is folded away, and a button takes it to the lab to be scored. */
export function HeuristicField({ board, ...field }: FormulaFieldProps & { board?: Board }): JSX.Element {
  const [isInvalid, setInvalid] = useState(false);
  const onInvalid = (invalid: boolean): void => {
    setInvalid(invalid);
    field.onInvalid?.(invalid);
  };
  const score = (): void => push({ name: 'heuristic', fragment: formatFormulaFragment(field.value.text) });
  return (
    <div class="heuristic-field">
      <FormulaField {...field} offered={latestTried()} onInvalid={onInvalid}>
        <Button icon="chart" label="Score this formula" disabled={isInvalid} onClick={score} />
      </FormulaField>
      <More title={HELP_TITLE}>
        <FormulaHelp formula={field.value} board={board} />
      </More>
    </div>
  );
}

interface Props extends Omit<FieldProps<Bot>, 'label'>, Pick<FormulaFieldProps, 'onInvalid'> {
  /** The variables to leave out, because an experiment is varying them. */
  except?: readonly (VariableName | null)[];
}

export function TuningFields({ value: bot, onChange, onInvalid, except = [] }: Props): JSX.Element {
  const setDepth = (depth: number): void =>
    onChange({ ...bot, depth: depth === DEFAULT_DEPTH ? undefined : depth });
  return (
    <>
      {!except.includes('depth') && <DepthSlider value={bot.depth ?? DEFAULT_DEPTH} onChange={setDepth} />}
      {!except.some(setsHeuristic) && takesHeuristic(bot.name) && (
        <HeuristicField
          value={formulaFrom(formulaOf(bot) ?? PAPER_FORMULA)}
          onChange={({ text }) => onChange(withFormula(bot, text))}
          onInvalid={onInvalid}
        />
      )}
    </>
  );
}
