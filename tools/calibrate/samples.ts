// Plays the rounds that the rating's model is fitted to.
import { bot } from '../../src/core/match/settings';
import type { RatedRound } from '../../src/core/rating/rated-round';
import type { Ruleset } from '../../src/core/rules/ruleset';
import { runJobs } from '../jobs';
import { drawStandIns } from '../simulation/stand-in';
import type { Subject } from '../simulation/stand-in-rounds';

export interface Sample {
  subject: Subject;
  rounds: RatedRound[];
}

// biome-ignore format: a planner a line
const PLAIN_BOTS = [
  'exact@200', 'exact@450', 'exact@1000',
  'paper@300,700', 'paper@500,1500', 'paper@900,2500', 'paper@800,5000', 'paper@2000,3000',
];

/** A Quick round is several times shorter than a Classic one, so more of them are played. */
const PLANS = {
  quick: { standIns: 192, rounds: { 'stand-in': 32, bot: 200 }, masterMs: [300, 450, 600, 1400] },
  classic: { standIns: 96, rounds: { 'stand-in': 28, bot: 60 }, masterMs: [380, 700, 950, 1600] },
};

export async function playSamples(ruleset: Ruleset, seed: string): Promise<Sample[]> {
  const { standIns, rounds, masterMs } = PLANS[ruleset];
  // The slowest jobs come first, so that the cores finish together.
  const bots = [...masterMs.map((stepMs) => `master@${stepMs}`), ...PLAIN_BOTS].map((text) => bot(text));
  const subjects = [...bots, ...drawStandIns(seed, standIns, 220, 2800)];
  const played = await runJobs(`Subjects, ${ruleset}`, subjects.length, (jobs, index) =>
    jobs.climbStaircase(subjects[index], ruleset, `${seed} ${index}`, rounds[subjects[index].kind]),
  );
  return subjects.map((subject, index) => ({ subject, rounds: played[index] }));
}
