import type { JSX } from 'preact';

interface Props {
  /** From 0, at the bottom, to 1. Oldest first. */
  heights: readonly number[];
  /** The lower and upper edge of a band round them. */
  band?: readonly (readonly number[])[];
}

/** A line that fills its box, and ends in a dot. The words beside it give its figures. */
export function Trend({ heights, band = [] }: Props): JSX.Element {
  // One round is drawn as a level line.
  const points = (values: readonly number[]): string[] =>
    (values.length === 1 ? [values[0], values[0]] : values).map(
      (height, index, all) => `${index / (all.length - 1)},${1 - height}`,
    );
  const [lower = [], upper = []] = band.map(points);
  return (
    <svg class="trend" viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
      <polygon points={[...lower, ...upper.reverse()].join(' ')} />
      <polyline points={points(heights).join(' ')} />
      <path d={`M${points(heights).at(-1)}h0.0001`} />
    </svg>
  );
}
