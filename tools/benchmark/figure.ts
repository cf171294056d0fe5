import { percent } from '../../src/core/common/words';

/** One line of the benchmark's output. */
export interface Figure {
  label: string;
  value: number | string;
  /** A number with the unit "%" is a rate from 0 to 1. */
  unit?: string;
  /** Set if the game gave a wrong result, which fails the benchmark. Being slow or weak never counts as wrong. */
  wrong?: true;
}

export function formatValue({ value, unit }: Figure): string {
  if (typeof value === 'string') return value;
  // A small run's sample can be empty.
  if (Number.isNaN(value)) return 'no cases';
  if (unit === '%') return percent(value);
  const digits = value.toLocaleString('en', { maximumFractionDigits: 2 });
  return unit === undefined ? digits : `${digits} ${unit}`;
}

/** A figure that is wrong unless `holds` is true. */
export const checked = (label: string, value: Figure['value'], holds: boolean): Figure =>
  holds ? { label, value } : { label, value, wrong: true };

/** A check that must pass in every case. With no cases it has shown nothing, so it fails. */
export function allOf(label: string, passed: readonly boolean[]): Figure {
  const count = passed.filter(Boolean).length;
  return checked(label, `${count} of ${passed.length}`, count > 0 && count === passed.length);
}

/** Figures for how many cases had no fault, and for the first fault if there was one. Null means no fault. */
export function faultFigures(label: string, faults: readonly (string | null)[]): Figure[] {
  const count = allOf(
    label,
    faults.map((fault) => fault === null),
  );
  const first = faults.find((fault) => fault !== null);
  return first === undefined ? [count] : [count, { label: 'first fault', value: first }];
}
