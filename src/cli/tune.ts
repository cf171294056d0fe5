import type { Command } from 'commander';
import { drawDirection, learn, move, type Trial } from '../core/ai/master/tuning';
import { TUNED_WEIGHTS, type Weights } from '../core/ai/master/weights';
import { type Bot, createSettings, parseBot, parseSeed, parseWhole, STEP_MS } from '../core/match/settings';
import { createStream } from '../core/rules/random';
import { percent, printJson, printTable } from './output';
import { runJobs } from './pool';

const GENERATIONS = { min: 1, max: 1000 };
const TRIALS = { min: 1, max: 10_000 };
const WIDTH = { min: 10, max: 10_000 };
const RATE = { min: 1, max: 20 };

interface Options {
  against: string[];
  step: string;
  generations: string;
  trials: string;
  width: string;
  rate: string;
  seed: string;
  json?: boolean;
}

interface Course {
  master: Bot;
  opponents: Bot[];
  trials: number;
  width: number;
  seed: string;
}

export function addTune(program: Command): void {
  program
    .command('tune')
    .description("improve master's weights by play, starting from the built-in ones")
    .option('--against <BOT...>', 'the opponents, taken in turn', ['paper@300', 'master@900'])
    .option('--step <MS>', 'the step delay of the master being tuned', '900')
    .option('--generations <N>', 'how many times the weights are moved', '10')
    .option('--trials <N>', 'pairs of rounds in a generation', '300')
    .option('--width <N>', 'beam width of every master; narrower is faster', '300')
    .option('--rate <N>', 'how far a generation moves the weights', '4')
    .option('--seed <TEXT>', 'any text; "tune " is put before it, so no round is one of the bench', '1')
    .option('--json', 'print the weights as src/core/ai/master/weights.json holds them')
    .addHelpText('after', '\nExample:\n  marbles tune --generations 2 --trials 20 --width 200 --json')
    .action(run);
}

async function run(options: Options): Promise<void> {
  const course: Course = {
    master: { kind: 'bot', name: 'master', stepMs: parseWhole('--step', options.step, STEP_MS), pauseMs: 0 },
    opponents: options.against.map((text) => parseBot('--against', text)),
    trials: parseWhole('--trials', options.trials, TRIALS),
    width: parseWhole('--width', options.width, WIDTH),
    seed: `tune ${parseSeed('--seed', options.seed)}`,
  };
  const generations = parseWhole('--generations', options.generations, GENERATIONS);
  const rate = parseWhole('--rate', options.rate, RATE);
  let weights: Weights = TUNED_WEIGHTS;
  for (let generation = 1; generation <= generations; generation++) {
    const trials = await playGeneration(course, weights, generation);
    weights = learn(weights, trials, rate);
    const won = trials.reduce((sum, { wins }) => sum + wins, 0) / (2 * trials.length);
    // Each line holds the weights, so that a run which is stopped early is not lost.
    console.error(`Generation ${generation} won ${percent(won)}; next ${JSON.stringify(weights)}`);
  }
  if (options.json) return printJson(weights);
  const names = Object.keys(weights) as (keyof Weights)[];
  printTable([
    ['weight', 'before', 'after'],
    ...names.map((name) => [name, TUNED_WEIGHTS[name], weights[name]]),
  ]);
}

/** Each trial plays one deal twice, with the weights moved in opposite ways. */
function playGeneration(
  { master, opponents, trials, width, seed }: Course,
  weights: Weights,
  generation: number,
): Promise<(Trial & { wins: number })[]> {
  return runJobs(`Generation ${generation}`, trials, async (jobs, index) => {
    const direction = drawDirection(weights, createStream(seed, generation, index));
    const settings = createSettings(seed, [master, opponents[index % opponents.length]]);
    const number = (generation - 1) * trials + index + 1;
    const along = Number(await jobs.winsWith(move(weights, direction, 1), width, settings, number));
    const against = Number(await jobs.winsWith(move(weights, direction, -1), width, settings, number));
    return { direction, lead: along - against, wins: along + against };
  });
}
