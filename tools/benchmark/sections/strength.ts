import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { SPECIALS, type Special } from '../../../src/core/rules/specials';
import type { Figure } from '../figure';
import { measureSeries, winFigures } from '../series';
import type { ThinkingTimes } from '../thinking-process';

const CHALLENGERS: readonly [master: string, specials?: readonly Special[]][] = [
  ['master@300'],
  ['master@600'],
  ['master@750'],
  ['master@900'],
  ['master@1050'],
  ['master@1200'],
  ['master@750', SPECIALS],
];

/** Runs thinking-process.ts, which the build puts beside this file. */
async function measureThinking(rounds: number): Promise<ThinkingTimes> {
  const program = join(dirname(fileURLToPath(import.meta.url)), 'thinking-process.js');
  const { stdout } = await promisify(execFile)(process.execPath, [program, String(rounds)]);
  return JSON.parse(stdout);
}

export async function strength(quick: boolean): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const [master, specials] of CHALLENGERS) {
    const series = await measureSeries(master, 'paper@300', quick ? 4 : 200, specials);
    figures.push(
      ...winFigures(series),
      { label: `${series.label}: keys a clear`, value: series.keysPerClear ?? 0 },
      { label: `${series.label}: sent a key`, value: series.sentPerKey ?? 0 },
    );
  }
  const { plans, medianMs, p99Ms, peakMegabytes } = await measureThinking(quick ? 2 : 20);
  return [
    ...figures,
    { label: 'thinking: plans timed', value: plans },
    { label: 'thinking: median', value: medianMs, unit: 'ms' },
    { label: 'thinking: 99th percentile', value: p99Ms, unit: 'ms' },
    { label: 'thinking: peak memory of the process', value: peakMegabytes, unit: 'MB' },
  ];
}
