/** The middle value, or the higher of the two middle ones. The list must not be empty. */
export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1];
