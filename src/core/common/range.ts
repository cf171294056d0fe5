/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export const clamp = (value: number, { min, max }: Range): number => Math.min(max, Math.max(min, value));
