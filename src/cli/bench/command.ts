import { type Command, Option } from 'commander';
import { parseChoice } from '../../core/match/settings';
import { printJson, printTable } from '../output';
import { type Figure, formatValue } from './section';
import { SECTIONS } from './sections';
import { PROBE_FLAG, printThinking } from './thinking';

const NAMES = SECTIONS.map(({ name }) => name);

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
  if (probe !== undefined) return printThinking(probe);
  const chosen = words.length === 0 ? NAMES : words.map((word) => parseChoice('The section', word, NAMES));
  const sections: { name: string; seconds: number; figures: Figure[] }[] = [];
  for (const section of SECTIONS.filter(({ name }) => chosen.includes(name))) {
    const { name } = section;
    console.error(`Measuring ${name}`);
    const start = performance.now();
    const figures = await section.run({ quick });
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
