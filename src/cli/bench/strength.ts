import { SPECIALS, type Special } from '../../core/rules/specials';
import { type Figure, under } from './section';
import { measureSeries, winFigures } from './series';
import { measureThinking } from './thinking';

const TARGETS: readonly [master: string, winRate: number | null, specials?: readonly Special[]][] = [
  ['master@300', 0.98],
  ['master@600', 0.85],
  ['master@750', 0.5],
  ['master@900', 0.7],
  ['master@1050', 0.4],
  ['master@1200', null],
  ['master@750', 0.5, SPECIALS],
];

export async function strength(quick: boolean): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [master, target, specials] of TARGETS) {
    const series = await measureSeries(master, 'paper@300', quick ? 4 : 200, specials);
    figures.push(
      ...winFigures(series, target),
      { label: `${series.label}: keys a clear`, value: series.keysPerClear ?? 0 },
      { label: `${series.label}: sent a key`, value: series.sentPerKey ?? 0 },
    );
  }
  const { plans, medianMs, p99Ms, peakMegabytes } = await measureThinking(quick ? 2 : 20);
  return [
    ...figures,
    { label: 'thinking: plans timed', value: plans },
    { label: 'thinking: median', value: medianMs, unit: 'ms' },
    under('thinking: 99th percentile', p99Ms, 150, 'ms'),
    under('thinking: peak memory of the process', peakMegabytes, 100, 'MB'),
  ];
}
