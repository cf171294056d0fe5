// An experiment's plots, side by side.
import type { BoardsRow, Findings } from './findings';
import { type Curve, drawCurve, PANEL_HEIGHT, type PlotPoint } from './plot';
import { formatShape, type Shape, shape } from './svg';
import { describeDesign, describeMethod } from './words';

const WIDTH = 750;
const HEADING_HEIGHT = 44;
const LINE_HEIGHT = 18;

const byValue = (a: PlotPoint, b: PlotPoint): number => a.value - b.value;

function curvesOf(findings: Findings): Curve[] {
  if (findings.kind === 'rounds') {
    const points = findings.rows.map(({ value, winRate, interval }) => ({
      value,
      measure: winRate,
      interval,
    }));
    return [{ title: 'Win rate', points: points.sort(byValue), span: [0, 1], isShare: true }];
  }
  const pointsOf = (name: keyof BoardsRow): PlotPoint[] =>
    findings.rows
      .flatMap(({ value, [name]: measure }) => (typeof measure === 'number' ? [{ value, measure }] : []))
      .sort(byValue);
  const keys = pointsOf('keys');
  return [
    {
      title: 'Keys, mean',
      points: keys,
      span: keys.flatMap(({ measure }) => [measure - 0.05, measure + 0.05]),
    },
    { title: 'Shortest', points: pointsOf('shortest'), span: [0, 1], isShare: true },
    { title: 'Nodes, mean', points: pointsOf('nodes'), span: [0, 1] },
  ].filter(({ points }) => points.length > 0);
}

/** Draws one panel for each curve of the findings. The panels share `width` between them. */
export function panelsOf(findings: Findings, width: number): Shape[] {
  const curves = curvesOf(findings);
  return curves.map((curve) => drawCurve(curve, findings.design.vary, width / curves.length));
}

/** The findings as a standalone SVG file, with their title and method. */
export function formatSvg(findings: Findings): string {
  const [title, method] = [describeDesign(findings.design), describeMethod(findings)];
  const panels = panelsOf(findings, WIDTH);
  const [width, foot] = [WIDTH / panels.length, HEADING_HEIGHT + PANEL_HEIGHT + 8];
  const size = { width: WIDTH, height: foot + LINE_HEIGHT * (method.length + 1) };
  const look = { color: '#c3bee6', fill: 'currentColor', 'font-family': 'Fredoka, system-ui, sans-serif' };
  return formatShape(
    shape(
      'svg',
      { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${size.width} ${size.height}`, ...size, ...look },
      shape('title', {}, title),
      shape('rect', { ...size, rx: 12, fill: '#1c1a3c' }),
      shape('text', { x: 16, y: 28, 'font-size': 17, 'font-weight': 600, fill: '#f7f4ff' }, title),
      ...panels.map(({ attributes: { viewBox: _viewBox, ...type }, children }, index) =>
        shape('g', { ...type, transform: `translate(${index * width} ${HEADING_HEIGHT})` }, ...children),
      ),
      ...method.map((line, index) =>
        shape('text', { x: 16, y: foot + LINE_HEIGHT * (index + 1), 'font-size': 12 }, line),
      ),
    ),
  );
}
