// Draws one panel of a plot, which shows one measure against the varied value.
import { scaleLinear, scaleLog } from 'd3-scale';
import { type Shape, shape } from './svg';
import { VARIABLES, type VariableName } from './variables';

export interface PlotPoint {
  value: number;
  measure: number;
  interval?: [number, number];
}

export interface Curve {
  title: string;
  /** The points must be sorted by value. */
  points: PlotPoint[];
  /** Heights that the vertical axis must cover, as well as those of the points. */
  span: number[];
  isShare?: boolean;
}

export const PANEL_HEIGHT = 220;
const ACCENT = '#ffd43b';
const MARGIN = { top: 32, right: 18, bottom: 44, left: 50 };
const CHARACTER_WIDTH = 7;

/** Picks the values to label on the axis, from the left, skipping any whose label would overlap the one before. */
function labelled(values: readonly number[], x: (value: number) => number): number[] {
  let taken = Number.NEGATIVE_INFINITY;
  return values.filter((value) => {
    const reach = (CHARACTER_WIDTH * String(value).length + 4) / 2;
    if (x(value) - reach < taken) return false;
    taken = x(value) + reach;
    return true;
  });
}

export function drawCurve({ title, points, span, isShare }: Curve, vary: VariableName, width: number): Shape {
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, PANEL_HEIGHT - MARGIN.bottom];
  const values = points.map(({ value }) => value);
  const heights = [...span, ...points.map(({ measure }) => measure)];
  // Delays get a logarithmic axis, because halving a delay matters equally at any pace.
  const across = vary === 'delay' ? scaleLog() : scaleLinear();
  const x = across.domain([values[0], values.at(-1) ?? 1]).rangeRound([left, right]);
  const y = scaleLinear([Math.min(...heights), Math.max(...heights)], [])
    .nice(4)
    .rangeRound([bottom, MARGIN.top]);
  const text = (at: Shape['attributes'], words: string): Shape =>
    shape('text', { fill: 'currentColor', ...at }, words);
  const trace = (height: (point: PlotPoint) => number): string[] =>
    points.map((point) => `${x(point.value)},${y(height(point))}`);
  const [lows, highs] = [0, 1].map((end) => trace(({ interval, measure }) => interval?.[end] ?? measure));
  const format = y.tickFormat(4, isShare ? '%' : undefined);
  return shape(
    'svg',
    { viewBox: `0 0 ${width} ${PANEL_HEIGHT}`, 'font-size': 12, 'text-anchor': 'middle' },
    text({ x: left, y: 16, 'font-size': 14, 'font-weight': 600, 'text-anchor': 'start' }, title),
    ...(isShare ? [0, 0.25, 0.5, 0.75, 1] : y.ticks(4)).flatMap((tick) => [
      shape('line', { x1: left, x2: right, y1: y(tick), y2: y(tick), stroke: 'currentColor', opacity: 0.25 }),
      text({ x: left - 10, y: y(tick) + 4, 'text-anchor': 'end' }, format(tick)),
    ]),
    ...labelled(values, x).map((value) => text({ x: x(value), y: bottom + 19 }, String(value))),
    text({ x: (left + right) / 2, y: PANEL_HEIGHT - 6 }, VARIABLES[vary].axis),
    shape('polygon', { points: [...highs, ...lows.reverse()].join(' '), fill: ACCENT, opacity: 0.17 }),
    shape('polyline', {
      points: trace(({ measure }) => measure).join(' '),
      fill: 'none',
      stroke: ACCENT,
      'stroke-width': 2.5,
    }),
    ...points.map(({ value, measure }) =>
      shape('circle', { cx: x(value), cy: y(measure), r: 4, fill: ACCENT }),
    ),
  );
}
