/** A range of numbers that includes both of its ends. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));
