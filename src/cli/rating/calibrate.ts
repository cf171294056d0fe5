import type { Command } from 'commander';
import { bot, parseSeed } from '../../core/match/settings';
import { runJobs } from '../pool';
import { fitModel } from './fit';
import { drawCast } from './stand-in';

// biome-ignore format: a planner a line
const BOTS = [
  'exact@200', 'exact@450', 'exact@1000',
  'paper@300,700', 'paper@500,1500', 'paper@900,2500', 'paper@800,5000', 'paper@2000,3000',
  'master@1600', 'master@850', 'master@550', 'master@250',
];
const ROUNDS = { 'stand-in': 32, bot: 60 };

const toThreeDigits = (_name: string, value: unknown): unknown =>
  typeof value === 'number' ? Number(value.toPrecision(3)) : value;

export function addCalibrate(program: Command): void {
  program
    .command('calibrate')
    .description('fit the model behind the even delay to scripted stand-ins, and print it as JSON')
    .option('--seed <TEXT>', 'draws the stand-ins and their rounds', 'calibrate')
    .addHelpText('after', '\nExample:\n  marbles calibrate > model.json')
    .action(async (options: { seed: string }) => {
      const seed = parseSeed('--seed', options.seed);
      const subjects = [...drawCast(seed, 96, 220, 2400), ...BOTS.map(bot)];
      const played = await runJobs('Subjects', subjects.length, (jobs, index) =>
        jobs.climbStaircase(subjects[index], `${seed} ${index}`, ROUNDS[subjects[index].kind]),
      );
      const model = fitModel(subjects.map((subject, index) => ({ subject, rounds: played[index] })));
      console.log(JSON.stringify(model, toThreeDigits, 2));
    });
}
