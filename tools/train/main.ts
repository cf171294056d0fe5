// `npm run train` improves `master`'s weights by play. docs/ai.md describes the method.

import { printTable } from '../../src/cli/output';
import { createProgram, runProgram } from '../../src/cli/program';
import { storeWeights } from '../../src/core/ai/master/network';
import { TRAINED } from '../../src/core/ai/master/trained';
import { parseWhole } from '../../src/core/common/parse';
import { percent } from '../../src/core/common/words';
import { parseBot, parseRuleset, parseSeed, STEP_MS } from '../../src/core/match/settings';
import { createStream } from '../../src/core/rules/random';
import { runJobs } from '../jobs';
import {
  type TrainingPlan,
  trainEpoch,
  trainingSettings,
  untrainedWeights,
  withQuickUntrained,
} from './generation';
import { Learner } from './learner';

const GENERATIONS = { min: 1, max: 1000 };
const TRIALS = { min: 1, max: 10_000 };
const WIDTH = { min: 4, max: 10_000 };
const RATE = { min: 1, max: 20 };

interface Options {
  against: string[];
  ruleset: string;
  step: string;
  generations: string;
  trials: string;
  width: string;
  rate: string;
  seed: string;
  afresh?: boolean;
  json?: boolean;
}

const program = createProgram('npm run train --')
  .description("train master's weights by play, starting from the built-in ones")
  .option('--against <BOT...>', 'the opponents, taken in turn; master is self-play', [
    'master@750',
    'exact@330',
    'exact@300',
  ])
  .option(
    '--ruleset <NAME>',
    'classic trains the tables and its own units; quick trains only its own units',
    'classic',
  )
  .option('--step <MS>', 'the usual step delay of the master being trained', '750')
  .option('--generations <N>', 'how many times it plays and then studies', '10')
  .option('--trials <N>', 'pairs of rounds in a generation', '300')
  .option('--width <N>', 'beam width of every master; narrower is faster', '8')
  .option('--rate <N>', 'the first learning rate, in thousandths; it falls to nothing', '4')
  .option('--seed <TEXT>', 'any text; "tune " is put before it, so no round is one of the benchmark', '1')
  .option('--afresh', 'forget all that this rule set trains, and start again')
  .option('--json', 'print the weights as src/core/ai/master/weights.json holds them')
  .addHelpText('after', '\nExample:\n  npm run --silent train -- --generations 2 --trials 20 --json')
  .action(run);

async function run(options: Options): Promise<void> {
  const ruleset = parseRuleset('--ruleset', options.ruleset);
  const plan: TrainingPlan = {
    master: { kind: 'bot', name: 'master', stepMs: parseWhole('--step', options.step, STEP_MS), pauseMs: 0 },
    opponents: options.against.map((text) => parseBot('--against', text, ruleset)),
    ruleset,
    seed: `tune ${parseSeed('--seed', options.seed)}`,
  };
  const rounds = 2 * parseWhole('--trials', options.trials, TRIALS);
  const width = parseWhole('--width', options.width, WIDTH);
  const generations = parseWhole('--generations', options.generations, GENERATIONS);
  const firstRate = parseWhole('--rate', options.rate, RATE) / 1000;
  const untrained = ruleset === 'classic' ? untrainedWeights(plan.seed) : withQuickUntrained(TRAINED);
  const learner = new Learner(options.afresh ? untrained : TRAINED, ruleset);
  const report = [['generation', 'won', 'miss']];
  for (let done = 0; done < generations; done++) {
    const played = await runJobs(`Generation ${done + 1}`, rounds, (jobs, index) => {
      const number = done * rounds + index + 1;
      return jobs.playTrainingRound(learner.weights, width, trainingSettings(plan, number), number);
    });
    const samples = played.map((round) => round.samples);
    const miss = trainEpoch(
      learner,
      samples,
      firstRate * (1 - done / generations),
      createStream('order', done, plan.seed),
    ).toFixed(1);
    const won = percent(played.filter((round) => round.won).length / rounds);
    console.error(`Generation ${done + 1} won ${won}, and missed by ${miss} points`);
    report.push([String(done + 1), won, miss]);
  }
  if (options.json) console.log(JSON.stringify(storeWeights(learner.weights)));
  else printTable(report);
}

await runProgram(program);
