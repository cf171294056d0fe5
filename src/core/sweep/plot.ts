// Draws one panel of a plot, which shows one measure against the varied value.
import { scaleLinear, scaleLog, scalePoint } from 'd3-scale';
import type { Design } from './design';
import { type Shape, shape } from './svg';
import { VARIABLES, type Value } from './variables';

export interface PlotPoint {
  value: Value;
  measure: number;
  interval?: [number, number];
}

export interface Panel {
  title: string;
  /** One line for each value of the second variable, or a single line if there is none. */
  lines: PlotPoint[][];
  /** Heights that the vertical axis must cover, as well as those of the points. */
  span: number[];
  isShare?: boolean;
}

export const PANEL_HEIGHT = 220;
const MARGIN = { top: 32, right: 18, bottom: 44, left: 50 };
const CHARACTER_WIDTH = 7;

/** People who confuse two of the colours can still tell the lines apart by their dashes. */
const LINE_COLOURS = ['#ffd43b', '#6cb8ff', '#ff8f9c', '#6fe3a5', '#f7f4ff'];
const DASHES = ['none', '7 4', '2 4'];

export const strokeOf = (line: number): Shape['attributes'] => ({
  stroke: LINE_COLOURS[line % LINE_COLOURS.length],
  'stroke-dasharray': DASHES[line % DASHES.length],
  'stroke-width': 2.5,
});

/** A formula is too long to stand under an axis, so it gets a letter there: A to Z, and then a to z. */
export const letterOf = (index: number): string => String.fromCharCode(index < 26 ? 65 + index : 71 + index);

interface Axis {
  place(value: Value): number;
  label(value: Value): string;
}

function axisOf({ vary, values }: Design, range: [number, number]): Axis {
  if (vary === 'heuristic') {
    const scale = scalePoint(values, range).padding(0.4).round(true);
    return { place: (value) => scale(value) ?? 0, label: (value) => letterOf(values.indexOf(value)) };
  }
  // Delays get a logarithmic axis, because halving a delay matters equally at any pace.
  const scale = vary === 'delay' ? scaleLog() : scaleLinear();
  scale.domain([Math.min(...values.map(Number)), Math.max(...values.map(Number))]).rangeRound(range);
  return { place: (value) => scale(Number(value)), label: String };
}

/** Picks the values to label on the axis, from the left, skipping any whose label would overlap the one before. */
function labelled(values: readonly Value[], { place, label }: Axis): Value[] {
  let taken = Number.NEGATIVE_INFINITY;
  return values
    .toSorted((a, b) => place(a) - place(b))
    .filter((value) => {
      const reach = (CHARACTER_WIDTH * label(value).length + 4) / 2;
      if (place(value) - reach < taken) return false;
      taken = place(value) + reach;
      return true;
    });
}

/** A point's place in the drawing, with the two ends of its interval. */
interface Dot {
  x: number;
  y: number;
  ends: number[];
}

/** Formulas have no order, so their dots are joined only where that tells one line from another. */
function drawLine(dots: readonly Dot[], line: number, { vary, by }: Design): Shape[] {
  const joined = vary !== 'heuristic' || by !== null;
  const look = strokeOf(line);
  const shade = { fill: look.stroke, opacity: by === null ? 0.17 : 0.09 };
  const trace = (height: (dot: Dot) => number): string[] => dots.map((dot) => `${dot.x},${height(dot)}`);
  const [lows, highs] = [0, 1].map((end) => trace(({ ends }) => ends[end]));
  const between = joined
    ? [
        shape('polygon', { points: [...highs, ...lows.reverse()].join(' '), ...shade }),
        shape('polyline', { points: trace(({ y }) => y).join(' '), fill: 'none', ...look }),
      ]
    : dots.map(({ x, ends: [low, high] }) =>
        shape('rect', { x: x - 7, y: high, width: 14, height: low - high, ...shade }),
      );
  return [...between, ...dots.map(({ x, y }) => shape('circle', { cx: x, cy: y, r: 4, fill: look.stroke }))];
}

export function drawPanel({ title, lines, span, isShare }: Panel, design: Design, width: number): Shape {
  const [left, right, bottom] = [MARGIN.left, width - MARGIN.right, PANEL_HEIGHT - MARGIN.bottom];
  const heights = [...span, ...lines.flat().map(({ measure }) => measure)];
  const axis = axisOf(design, [left, right]);
  const y = scaleLinear([Math.min(...heights), Math.max(...heights)], [])
    .nice(4)
    .rangeRound([bottom, MARGIN.top]);
  const text = (at: Shape['attributes'], words: string): Shape =>
    shape('text', { fill: 'currentColor', ...at }, words);
  const dotOf = ({ value, measure, interval = [measure, measure] }: PlotPoint): Dot => ({
    x: axis.place(value),
    y: y(measure),
    ends: interval.map(y),
  });
  const format = y.tickFormat(4, isShare ? '%' : undefined);
  return shape(
    'svg',
    { viewBox: `0 0 ${width} ${PANEL_HEIGHT}`, 'font-size': 12, 'text-anchor': 'middle' },
    text({ x: left, y: 16, 'font-size': 14, 'font-weight': 600, 'text-anchor': 'start' }, title),
    ...(isShare ? [0, 0.25, 0.5, 0.75, 1] : y.ticks(4)).flatMap((tick) => [
      shape('line', { x1: left, x2: right, y1: y(tick), y2: y(tick), stroke: 'currentColor', opacity: 0.25 }),
      text({ x: left - 10, y: y(tick) + 4, 'text-anchor': 'end' }, format(tick)),
    ]),
    ...labelled(design.values, axis).map((value) =>
      text({ x: axis.place(value), y: bottom + 19 }, axis.label(value)),
    ),
    text({ x: (left + right) / 2, y: PANEL_HEIGHT - 6 }, VARIABLES[design.vary].axis),
    ...lines.flatMap((points, line) =>
      drawLine(
        points.map(dotOf).sort((a, b) => a.x - b.x),
        line,
        design,
      ),
    ),
  );
}
