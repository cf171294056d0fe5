import type { JSX } from 'preact';

interface Props {
  /** The values to plot, oldest first, from 0 at the bottom to 1 at the top. */
  heights: readonly number[];
  /** The lower and upper edges of a band round the line, on the same scale. */
  band?: readonly (readonly number[])[];
}

/** A line chart that fills its box and ends in a dot. It has no labels, as the text beside it gives the numbers. */
export function Trend({ heights, band = [] }: Props): JSX.Element {
  // A single value is drawn as a level line.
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
