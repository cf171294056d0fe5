import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef } from 'preact/hooks';
import { clamp, type Range } from '../../core/common/range';
import { Button } from './button';

export interface FieldProps<Value> {
  label: string;
  value: Value;
  onChange(value: NoInfer<Value>): void;
}

interface SliderProps extends FieldProps<number> {
  range: Range;
  step?: number;
  /** How many steps an arrow key or the d-pad moves. */
  stride?: number;
  /** The unit to show after the value. It is ignored if `text` is given. */
  unit?: string;
  text?: string;
  /** A value to point at from under the track. */
  mark?: number;
}

export function Slider(props: SliderProps): JSX.Element {
  const { label, value, onChange, range, step = 1, stride, unit = '', text = `${value}${unit}` } = props;
  const id = useId();
  const shareOf = (at: number): number => (clamp(at, range) - range.min) / (range.max - range.min || 1);
  return (
    <div class="field slider">
      <label for={id}>{label}</label>
      <span class="value" translate={false}>
        {text}
      </span>
      <input
        id={id}
        type="range"
        min={range.min}
        max={range.max}
        step={step}
        value={value}
        data-stride={stride}
        aria-valuetext={text}
        style={{ '--share': shareOf(value) }}
        onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
      />
      {props.mark !== undefined && <span class="marked" style={{ '--at': shareOf(props.mark) }} />}
    </div>
  );
}

interface OptionsProps<Value> extends FieldProps<Value> {
  options: readonly Value[];
  describe?(value: Value): string;
}

interface ChoiceProps<Value> extends OptionsProps<Value> {
  /** Gives a picture to show in place of each option's description. The options are then laid out as a palette. */
  faceOf?(value: Value): ComponentChildren;
}

/** A choice among a few options, shown as buttons side by side. */
export function Choice<Value>(props: ChoiceProps<Value>): JSX.Element {
  const { label, value, onChange, options, describe = String, faceOf } = props;
  return (
    <fieldset class={faceOf ? 'field' : 'field choice'}>
      <legend>{label}</legend>
      <div class={faceOf ? 'palette' : 'segments'}>
        {options.map((option) => (
          <Button
            key={describe(option)}
            label={faceOf && describe(option)}
            pressed={option === value}
            onClick={() => onChange(option)}
          >
            {(faceOf ?? describe)(option)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}

/** A choice among many options, shown as a drop-down list. */
export function Select<Value>(props: OptionsProps<Value>): JSX.Element {
  const { label, value, onChange, options, describe = String } = props;
  const id = useId();
  return (
    <div class="field select">
      <label for={id}>{label}</label>
      <select
        id={id}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex])}
      >
        {options.map((option) => (
          <option key={String(option)} value={String(option)}>
            {describe(option)}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Toggle(props: FieldProps<boolean> & { note?: string }): JSX.Element {
  const { label, value, onChange, note } = props;
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={value}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      <span>
        {label}
        {note && <small>{note}</small>}
      </span>
    </label>
  );
}

interface TextProps extends Omit<FieldProps<string>, 'onChange'> {
  /** Without this, the field is read-only, and focusing it selects all its text for copying. */
  onChange?(value: string): void;
  /** Words that stand in front of the box, such as "h =". */
  prefix?: string;
  problem?: string | null;
  maxLength?: number;
  first?: boolean;
  onLeave?(): void;
  /** Buttons beside the box. */
  children?: ComponentChildren;
}

export function TextField(props: TextProps): JSX.Element {
  const { label, value, onChange, prefix, problem, maxLength, first, onLeave, children } = props;
  const id = useId();
  return (
    <div class="field text">
      <label for={id}>{label}</label>
      <div class="row tight">
        {prefix && (
          <span class="accent prefix" aria-hidden="true">
            {prefix}
          </span>
        )}
        <input
          id={id}
          type="text"
          value={value}
          maxLength={maxLength}
          autocomplete="off"
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={Boolean(problem)}
          data-first={first || undefined}
          readOnly={!onChange}
          onFocus={({ currentTarget }) => onChange ?? currentTarget.select()}
          onInput={({ currentTarget }) => onChange?.(currentTarget.value)}
          onBlur={onLeave}
        />
        {children}
      </div>
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

export function FileButton({ text, onPick }: { text: string; onPick(file: File): void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const pick = (picker: HTMLInputElement): void => {
    const file = picker.files?.[0];
    if (file) onPick(file);
    // Otherwise picking the same file again would do nothing.
    picker.value = '';
  };
  return (
    <>
      <Button icon="upload" onClick={() => input.current?.click()}>
        {text}
      </Button>
      <input ref={input} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
    </>
  );
}
