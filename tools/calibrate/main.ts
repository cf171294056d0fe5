// `npm run calibrate` fits the rating's model, or the coach's chance of winning, to simulated rounds.
import { createProgram, runProgram } from '../../src/cli/program';
import { FEATURE_NAMES } from '../../src/core/coach/chances';
import { parseSeed } from '../../src/core/match/settings';
import type { Model } from '../../src/core/rating/model';
import { RULESETS, type Ruleset } from '../../src/core/rules/ruleset';
import { runJobs } from '../jobs';
import { fitLogistic } from './chances';
import { fitModel } from './rating';
import { playSamples } from './samples';

const CHANCE_ROUNDS = 1500;

const toThreeDigits = (_name: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value;

const fitRating = async (ruleset: Ruleset, seed: string): Promise<Model> =>
  fitModel(await playSamples(ruleset, seed), ruleset);

async function fitChances(ruleset: Ruleset, seed: string): Promise<Record<string, number>> {
  const moments = (
    await runJobs(`Rounds, ${ruleset}`, CHANCE_ROUNDS, (jobs, index) =>
      jobs.sampleRound(ruleset, `${seed} ${index}`),
    )
  ).flat();
  const weights = fitLogistic(
    moments.map(({ advantages }) => advantages),
    moments.map(({ won }) => won),
  );
  return Object.fromEntries(FEATURE_NAMES.map((name, index) => [name, weights[index]]));
}

const program = createProgram('npm run calibrate --')
  .description(
    'fit the model behind the even delay to scripted stand-ins under each rule set, and print it as JSON',
  )
  .option('--seed <TEXT>', 'draws the stand-ins and their rounds', 'calibrate')
  .option('--chances', "fit the coach's chance of winning instead")
  .addHelpText('after', '\nExample:\n  npm run --silent calibrate > model.json')
  .action(async (options: { seed: string; chances?: boolean }) => {
    const fit = options.chances ? fitChances : fitRating;
    const seed = parseSeed('--seed', options.seed);
    const fitted: Partial<Record<Ruleset, unknown>> = {};
    for (const ruleset of RULESETS) fitted[ruleset] = await fit(ruleset, seed);
    console.log(JSON.stringify(fitted, toThreeDigits, 2));
  });

await runProgram(program);
