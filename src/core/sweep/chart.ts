// An experiment's plots, side by side, and their legend.
import type { Design, Point } from './design';
import type { BoardFigures, Findings } from './findings';
import { drawPanel, letterOf, PANEL_HEIGHT, type Panel, type PlotPoint, strokeOf } from './plot';
import { formatShape, type Shape, shape } from './svg';
import { describeDesign, describeMethod, describeValue } from './words';

const WIDTHS = { rounds: 750, boards: 920 };
const HEADING_HEIGHT = 44;
const LINE_HEIGHT = 18;
/** About as many characters as fit across the narrower picture. */
const LINE_LENGTH = 115;

function linesOf<Row extends Point>(
  { by, byValues }: Design,
  rows: readonly Row[],
  plot: (row: Row) => PlotPoint[],
): PlotPoint[][] {
  if (by === null) return [rows.flatMap(plot)];
  return byValues.map((own) => rows.filter(({ byValue }) => byValue === own).flatMap(plot));
}

function panelsOf(findings: Findings): Panel[] {
  if (findings.kind === 'rounds') {
    const lines = linesOf(findings.design, findings.rows, ({ value, winRate, interval }) => [
      { value, measure: winRate, interval },
    ]);
    return [{ title: 'Win rate', lines, span: [0, 1], isShare: true }];
  }
  const linesFor = (name: keyof BoardFigures): PlotPoint[][] =>
    linesOf(findings.design, findings.rows, ({ value, [name]: measure }) =>
      measure === null ? [] : [{ value, measure }],
    );
  const keys = linesFor('keys');
  return [
    {
      title: 'Keys, mean',
      lines: keys,
      span: keys.flat().flatMap(({ measure }) => [measure - 0.05, measure + 0.05]),
    },
    { title: 'Shortest', lines: linesFor('shortest'), span: [0, 1], isShare: true },
    { title: 'Nodes, median', lines: linesFor('medianNodes'), span: [0, 1] },
    { title: 'Nodes, mean', lines: linesFor('nodes'), span: [0, 1] },
  ].filter(({ lines }) => lines.flat().length > 0);
}

/** Draws one panel for each measure of the findings. The panels share `width` between them. */
export function drawPanels(findings: Findings, width: number): Shape[] {
  const panels = panelsOf(findings);
  return panels.map((panel) => drawPanel(panel, findings.design, Math.floor(width / panels.length)));
}

export interface LegendEntry {
  text: string;
  /** A short piece of the plot's line that the text names. It is 24 wide, and centred on a height of 0. */
  sample?: Shape;
}

/** What each line of the plot stands for, and each letter under it. */
export function legendOf({ vary, values, by, byValues }: Design): LegendEntry[] {
  const lines = byValues.map((value, line) => ({
    text: describeValue(by ?? vary, value),
    sample: shape('line', { x2: 24, ...strokeOf(line) }),
  }));
  const letters = values.map((value, index) => ({
    text: `${letterOf(index)}: ${describeValue(vary, value)}`,
  }));
  return vary === 'heuristic' ? [...lines, ...letters] : lines;
}

/** An SVG's text does not wrap by itself. */
const wrapped = ({ text, sample }: LegendEntry): LegendEntry[] =>
  Array.from(text.matchAll(new RegExp(`.{1,${LINE_LENGTH}}`, 'gsu')), ([part], index) => ({
    text: part,
    sample: index === 0 ? sample : undefined,
  }));

function drawFootnote({ text, sample }: LegendEntry, y: number): Shape[] {
  const words = shape('text', { x: sample ? 48 : 16, y, 'font-size': 12 }, text);
  return sample ? [shape('g', { transform: `translate(16 ${y - 4})` }, sample), words] : [words];
}

/** The findings as a standalone SVG file, with their title, legend and method. */
export function formatSvg(findings: Findings): string {
  const title = describeDesign(findings.design);
  const method = describeMethod(findings).map((text) => ({ text }));
  const footnotes = [...legendOf(findings.design), ...method].flatMap(wrapped);
  const panels = drawPanels(findings, WIDTHS[findings.kind]);
  const [width, foot] = [
    Math.floor(WIDTHS[findings.kind] / panels.length),
    HEADING_HEIGHT + PANEL_HEIGHT + 8,
  ];
  const size = { width: WIDTHS[findings.kind], height: foot + LINE_HEIGHT * (footnotes.length + 1) };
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
      ...footnotes.flatMap((footnote, index) => drawFootnote(footnote, foot + LINE_HEIGHT * (index + 1))),
    ),
  );
}
