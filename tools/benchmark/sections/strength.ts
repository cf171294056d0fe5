import { execFile } from 'node:child_process';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import type { Ruleset } from '../../../src/core/rules/ruleset';
import { SPECIALS, type Special } from '../../../src/core/rules/specials';
import type { Figure } from '../figure';
import type { Scope } from '../scope';
import { measureSeries, winFigures } from '../series';
import type { ThinkingTimes } from '../thinking-process';

// biome-ignore format: a rule set a line
const CHALLENGERS: Record<Ruleset, readonly [stepMs: number, specials?: readonly Special[]][]> = {
  quick: [[300], [450], [600], [750], [900], [450, SPECIALS]],
  classic: [[300], [600], [750], [900], [1050], [1200], [750, SPECIALS]],
};

/** Runs thinking-process.ts, which the build puts beside this file. */
async function measureThinking(rounds: number): Promise<ThinkingTimes> {
  const program = join(dirname(fileURLToPath(import.meta.url)), 'thinking-process.js');
  const { stdout } = await promisify(execFile)(process.execPath, [program, String(rounds)]);
  return JSON.parse(stdout);
}

export async function strength({ small, rulesets }: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const ruleset of rulesets)
    for (const [stepMs, specials] of CHALLENGERS[ruleset]) {
      const series = await measureSeries(`master@${stepMs}`, 'paper@300', ruleset, small ? 4 : 200, specials);
      figures.push(
        ...winFigures(series),
        { label: `${series.label}: keys a clear`, value: series.keysPerClear ?? 0 },
        { label: `${series.label}: sent a key`, value: series.sentPerKey ?? 0 },
      );
    }
  const { plans, medianMs, p99Ms, peakMegabytes } = await measureThinking(small ? 2 : 20);
  return [
    ...figures,
    { label: 'thinking: plans timed', value: plans },
    { label: 'thinking: median', value: medianMs, unit: 'ms' },
    { label: 'thinking: 99th percentile', value: p99Ms, unit: 'ms' },
    { label: 'thinking: peak memory of the process', value: peakMegabytes, unit: 'MB' },
  ];
}
