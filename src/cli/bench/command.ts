import { type Command, Option } from 'commander';
import { parseChoice, parseWhole } from '../../core/common/parse';
import { printJson, printTable } from '../output';
import { campaign } from './campaign';
import { coach } from './coach';
import { endurance } from './endurance';
import { ladder } from './ladder';
import { online } from './online/online';
import { planners } from './planners';
import { rating } from './rating';
import { replays } from './replays';
import { type Figure, formatValue } from './section';
import { strength } from './strength';
import { sweeps } from './sweeps';
import { PROBE_FLAG, probeThinking } from './thinking';

/** In the order that they run. Each is a heading of docs/figures.md, and takes small samples if told to be quick. */
const SECTIONS = { planners, sweeps, strength, coach, ladder, rating, replays, campaign, endurance, online };
const NAMES = Object.keys(SECTIONS);
const PROBE_ROUNDS = { min: 1, max: 1000 };

interface Options {
  json?: boolean;
  quick?: boolean;
  probe?: string;
}

export function addBench(program: Command): void {
  program
    .command('bench')
    .description('measure every figure that the docs quote')
    .argument('[SECTION...]', `any of ${NAMES.join(', ')} (default: all)`)
    .option('--quick', 'take small samples, too small to judge a target by')
    .option('--json', 'print JSON')
    .addOption(new Option(`${PROBE_FLAG} <ROUNDS>`).hideHelp())
    .addHelpText('after', '\nExample:\n  marbles bench planners ladder --quick')
    .action(run);
}

async function run(words: string[], { json = false, quick = false, probe }: Options): Promise<void> {
  if (probe !== undefined) return printJson(await probeThinking(parseWhole(PROBE_FLAG, probe, PROBE_ROUNDS)));
  const chosen = words.length === 0 ? NAMES : words.map((word) => parseChoice('The section', word, NAMES));
  const sections: { name: string; seconds: number; figures: Figure[] }[] = [];
  for (const [name, measure] of Object.entries(SECTIONS).filter(([each]) => chosen.includes(each))) {
    console.error(`Measuring ${name}`);
    const start = performance.now();
    const figures = await measure(quick);
    const seconds = Math.round((performance.now() - start) / 1000);
    sections.push({ name, seconds, figures });
    if (!json) printSection(`${name} (${seconds} s)`, figures);
  }
  if (json) printJson({ quick, sections });
  for (const { label, required, met } of sections.flatMap(({ figures }) => figures)) {
    if (!required || met) continue;
    console.error(`marbles: a check failed: ${label}`);
    process.exitCode = 1;
  }
}

function printSection(heading: string, figures: readonly Figure[]): void {
  printTable([
    [heading, 'value', 'target', ''],
    ...figures.map(({ label, value, unit, target = '', met }) => [
      label,
      formatValue(value, unit),
      target,
      met === undefined ? '' : met ? 'met' : 'MISSED',
    ]),
  ]);
  console.log();
}
