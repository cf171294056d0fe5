// `npm run calibrate` fits the rating's model, or the coach's chance of winning, to simulated rounds.
import { createProgram, runProgram } from '../../src/cli/program';
import { FEATURE_NAMES } from '../../src/core/coach/chances';
import { bot, parseSeed } from '../../src/core/match/settings';
import type { Model } from '../../src/core/rating/model';
import { runJobs } from '../jobs';
import { drawStandIns } from '../simulation/stand-in';
import { fitLogistic } from './chances';
import { fitModel } from './rating';

// biome-ignore format: a planner a line
const BOTS = [
  'exact@200', 'exact@450', 'exact@1000',
  'paper@300,700', 'paper@500,1500', 'paper@900,2500', 'paper@800,5000', 'paper@2000,3000',
  'master@1600', 'master@1000', 'master@700', 'master@330',
];
const ROUNDS = { 'stand-in': 32, bot: 60 };
const CHANCE_ROUNDS = 1500;

const toThreeDigits = (_name: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value;

async function fitRating(seed: string): Promise<Model> {
  const subjects = [...drawStandIns(seed, 96, 220, 2400), ...BOTS.map(bot)];
  const played = await runJobs('Subjects', subjects.length, (jobs, index) =>
    jobs.climbStaircase(subjects[index], `${seed} ${index}`, ROUNDS[subjects[index].kind]),
  );
  return fitModel(subjects.map((subject, index) => ({ subject, rounds: played[index] })));
}

async function fitChances(seed: string): Promise<Record<string, number>> {
  const moments = (
    await runJobs('Rounds', CHANCE_ROUNDS, (jobs, index) => jobs.sampleRound(`${seed} ${index}`))
  ).flat();
  const weights = fitLogistic(
    moments.map(({ advantages }) => advantages),
    moments.map(({ won }) => won),
  );
  return Object.fromEntries(FEATURE_NAMES.map((name, index) => [name, weights[index]]));
}

const program = createProgram('npm run calibrate --')
  .description('fit the model behind the even delay to scripted stand-ins, and print it as JSON')
  .option('--seed <TEXT>', 'draws the stand-ins and their rounds', 'calibrate')
  .option('--chances', "fit the coach's chance of winning instead")
  .addHelpText('after', '\nExample:\n  npm run --silent calibrate > model.json')
  .action(async (options: { seed: string; chances?: boolean }) => {
    const fit = options.chances ? fitChances : fitRating;
    console.log(JSON.stringify(await fit(parseSeed('--seed', options.seed)), toThreeDigits, 2));
  });

await runProgram(program);
