// The built-in bots, as data. This file imports no search, so the page can list them without loading one.
import { InputError, quote } from '../common/input-error';
import type { Ruleset } from '../rules/ruleset';

export type PlannerName = 'idle' | 'paper' | 'exact' | 'master';

export interface BotProfile {
  /** The name that is used in the page's URL and on the command line. */
  name: string;
  title: string;
  /** One line on how it plays. */
  style: string;
  planner: PlannerName;
  stepMs: number;
  /** The step delay under Quick, if it is another. Slow, deep plans pay less there, so `master`'s levels need one. */
  quickStepMs?: number;
  pauseMs: number;
}

const PLAIN_BOTS: readonly BotProfile[] = [
  {
    name: 'paper',
    title: 'Paper A*',
    style: 'The A* of the paper: a quick three, not always the quickest.',
    planner: 'paper',
    stepMs: 300,
    pauseMs: 0,
  },
  {
    name: 'exact',
    title: 'Exact',
    style: 'Always the fewest keys to the next match.',
    planner: 'exact',
    stepMs: 300,
    pauseMs: 0,
  },
  {
    name: 'master',
    title: 'Master',
    style: 'Plays to win: builds chains and its counter, then times a five.',
    planner: 'master',
    stepMs: 300,
    pauseMs: 0,
  },
  {
    name: 'novice',
    title: 'Novice',
    style: 'Stands in for a beginner: a long look, then a few keys.',
    planner: 'paper',
    stepMs: 400,
    pauseMs: 3000,
  },
  { name: 'idle', title: 'Idle', style: 'Presses nothing.', planner: 'idle', stepMs: 300, pauseMs: 0 },
];

/** The ladder, easiest first. */
export const LEVELS: readonly BotProfile[] = [
  {
    name: 'level1',
    title: 'Peewee',
    style: 'Stares for ages, then rolls out a three.',
    planner: 'paper',
    stepMs: 800,
    pauseMs: 5000,
  },
  {
    name: 'level2',
    title: 'Mib',
    style: 'A beginner like any other: a long look, then a few keys.',
    planner: 'paper',
    stepMs: 550,
    pauseMs: 3000,
  },
  {
    name: 'level3',
    title: 'Aggie',
    style: 'Takes the first three it sees, after a short think.',
    planner: 'paper',
    stepMs: 500,
    pauseMs: 1500,
  },
  {
    name: 'level4',
    title: "Cat's Eye",
    style: 'Spots threes quickly and seldom stops to look.',
    planner: 'paper',
    stepMs: 420,
    pauseMs: 700,
  },
  {
    name: 'level5',
    title: 'Steelie',
    style: 'Never wastes a key, and never plans past the next match.',
    planner: 'exact',
    stepMs: 400,
    pauseMs: 200,
  },
  {
    name: 'level6',
    title: 'Oxblood',
    style: 'Slow hands, long plans. Watch its counter climb.',
    planner: 'master',
    stepMs: 950,
    quickStepMs: 600,
    pauseMs: 0,
  },
  {
    name: 'level7',
    title: 'Onionskin',
    style: 'Builds chains layer on layer, and saves its five until it hurts.',
    planner: 'master',
    stepMs: 700,
    quickStepMs: 450,
    pauseMs: 0,
  },
  {
    name: 'level8',
    title: 'The Taw',
    style: 'The deepest plans at a quick pace. One burst can end the round.',
    planner: 'master',
    stepMs: 380,
    quickStepMs: 350,
    pauseMs: 0,
  },
];

export const BOTS: readonly BotProfile[] = [...PLAIN_BOTS, ...LEVELS];

export const findBot = (name: string): BotProfile | undefined => BOTS.find((bot) => bot.name === name);

export interface Pace {
  readonly stepMs: number;
  readonly pauseMs: number;
}

/** The pace that a built-in bot has unless it is given another. */
export const ownPace = ({ stepMs, quickStepMs = stepMs, pauseMs }: BotProfile, ruleset: Ruleset): Pace => ({
  stepMs: ruleset === 'quick' ? quickStepMs : stepMs,
  pauseMs,
});

export function plannerOf(name: string): PlannerName {
  const profile = findBot(name);
  if (profile === undefined) throw new InputError(`${quote(name)} is not a built-in bot`);
  return profile.planner;
}
