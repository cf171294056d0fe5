import { percent } from '../../core/common/words';

export interface Figure {
  label: string;
  value: number | string;
  /** A number with the unit "%" is a rate from 0 to 1. */
  unit?: string;
  /** In words, such as "at least 40". */
  target?: string;
  met?: boolean;
  /** A matter of correctness, not of speed or strength: `marbles bench` exits 1 unless it is met. */
  required?: boolean;
}

export function formatValue(value: number | string, unit?: string): string {
  if (typeof value === 'string') return value;
  if (unit === '%') return percent(value);
  const digits = value.toLocaleString('en', { maximumFractionDigits: 2 });
  return unit === undefined ? digits : `${digits} ${unit}`;
}

export function atLeast(label: string, value: number, least: number, unit?: string): Figure {
  return { label, value, unit, target: `at least ${formatValue(least, unit)}`, met: value >= least };
}

export function under(label: string, value: number, limit: number, unit?: string): Figure {
  return { label, value, unit, target: `under ${formatValue(limit, unit)}`, met: value < limit };
}

/** A check that must pass in every case. */
export function allOf(label: string, passed: readonly boolean[]): Figure {
  const count = passed.filter(Boolean).length;
  const met = count > 0 && count === passed.length;
  return { label, value: `${count} of ${passed.length}`, target: 'all', met, required: true };
}

/** Of an even number of figures, the upper of the middle two. */
export const median = (figures: readonly number[]): number =>
  figures.toSorted((a, b) => a - b)[figures.length >> 1];
