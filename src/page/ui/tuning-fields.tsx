import type { JSX } from 'preact';
import { DEFAULT_DEPTH } from '../../core/ai/plan';
import { DEPTH, describeHeuristic, hasWeight, PAPER_WEIGHT, WEIGHT, withWeight } from '../../core/ai/tuning';
import { counted } from '../../core/common/words';
import type { Bot } from '../../core/match/settings';
import type { VariableName } from '../../core/sweep/variables';
import { type FieldProps, Slider } from './fields';

type NumberProps = Omit<FieldProps<number>, 'label'>;

export function DepthSlider({ value, onChange }: NumberProps): JSX.Element {
  return <Slider label="Depth cap" range={DEPTH} text={counted(value, 'key')} {...{ value, onChange }} />;
}

export function WeightSlider({ value, onChange }: NumberProps): JSX.Element {
  const text = `${value}: h = ${describeHeuristic(value)}`;
  return <Slider label="Heuristic weight" range={WEIGHT} step={0.5} {...{ value, text, onChange }} />;
}

interface Props extends Omit<FieldProps<Bot>, 'label'> {
  /** The variable to leave out, because an experiment is varying it. */
  except?: VariableName;
}

export function TuningFields({ value: bot, onChange, except }: Props): JSX.Element {
  const setDepth = (depth: number): void =>
    onChange({ ...bot, depth: depth === DEFAULT_DEPTH ? undefined : depth });
  return (
    <>
      {except !== 'depth' && <DepthSlider value={bot.depth ?? DEFAULT_DEPTH} onChange={setDepth} />}
      {except !== 'weight' && hasWeight(bot.name) && (
        <WeightSlider
          value={bot.weight ?? PAPER_WEIGHT}
          onChange={(weight) => onChange(withWeight(bot, weight))}
        />
      )}
    </>
  );
}
