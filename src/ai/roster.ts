// The built-in bots, as data. This file imports no search, so the page can list them without loading one.
export type PlannerName = 'idle' | 'paper' | 'exact';

export interface BotProfile {
  /** As written in the address and on the command line. */
  name: string;
  title: string;
  /** One line on how it plays. */
  style: string;
  planner: PlannerName;
  stepMs: number;
  pauseMs: number;
}

export const PLAIN_BOTS: readonly BotProfile[] = [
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
export const LEVELS: readonly BotProfile[] = [];

export const BOTS: readonly BotProfile[] = [...PLAIN_BOTS, ...LEVELS];

export const findBot = (name: string): BotProfile | undefined => BOTS.find((bot) => bot.name === name);
