// `npm run bench` measures the figures of docs/figures.md.

import { complain, printJson, printTable } from '../../src/cli/output';
import { createProgram, EXIT_CHECK_FAILED, runProgram } from '../../src/cli/program';
import { parseChoice } from '../../src/core/common/parse';
import { parseRuleset } from '../../src/core/match/settings';
import { RULESETS } from '../../src/core/rules/ruleset';
import { type Figure, formatValue } from './figure';
import { campaign } from './sections/campaign';
import { coach } from './sections/coach';
import { endurance } from './sections/endurance';
import { ladder } from './sections/ladder';
import { online } from './sections/online';
import { planners } from './sections/planners';
import { rating } from './sections/rating';
import { replays } from './sections/replays';
import { rounds } from './sections/rounds';
import { strength } from './sections/strength';
import { sweeps } from './sections/sweeps';

/** Each section has a heading of the same name in docs/figures.md. They run in this order. */
const SECTIONS = {
  rounds,
  planners,
  sweeps,
  strength,
  coach,
  ladder,
  rating,
  replays,
  campaign,
  endurance,
  online,
};
const NAMES = Object.keys(SECTIONS);

interface Options {
  json?: boolean;
  quick?: boolean;
  ruleset?: string;
}

function printSection(heading: string, figures: readonly Figure[]): void {
  printTable([[heading, 'value'], ...figures.map((figure) => [figure.label, formatValue(figure)])]);
  console.log();
}

async function run(words: string[], { json = false, quick = false, ruleset }: Options): Promise<void> {
  const chosen = words.length === 0 ? NAMES : words.map((word) => parseChoice('The section', word, NAMES));
  const rulesets = ruleset === undefined ? RULESETS : [parseRuleset('--ruleset', ruleset)];
  const sections: { name: string; seconds: number; figures: Figure[] }[] = [];
  for (const [name, measure] of Object.entries(SECTIONS).filter(([each]) => chosen.includes(each))) {
    console.error(`Measuring ${name}`);
    const start = performance.now();
    const figures = await measure({ small: quick, rulesets });
    const seconds = Math.round((performance.now() - start) / 1000);
    sections.push({ name, seconds, figures });
    if (!json) printSection(`${name} (${seconds} s)`, figures);
  }
  if (json) printJson({ quick, sections });
  for (const figure of sections.flatMap(({ figures }) => figures).filter(({ wrong }) => wrong)) {
    complain(`A result is wrong. ${figure.label.trim()}: ${formatValue(figure)}`);
    process.exitCode = EXIT_CHECK_FAILED;
  }
}

await runProgram(
  createProgram('npm run bench --')
    .description('measure the figures that the docs quote, and fail if a result is wrong')
    .argument('[SECTION...]', `any of ${NAMES.join(', ')} (default: all)`)
    .option('--quick', 'take small samples, which check results but measure little')
    .option('--ruleset <NAME>', 'where a section has figures for each rule set, measure only these')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  npm run bench -- planners ladder --quick')
    .action(run),
);
