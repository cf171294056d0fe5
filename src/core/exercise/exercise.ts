// An exercise is a board, a task and one way to do it. Everything in Learn is an exercise, and so is the coach's "Try it".

import type { Lesson } from '../coach/advice';
import type { Position } from '../rules/chain';
import type { Task } from './task';

export interface Exercise {
  position: Position;
  /** The free board has none. */
  task: Task | null;
  /** Keys that do the task. The hints and the demonstration follow them. */
  solution: string;
  /** The fewest keys that do the task, where the player is scored against that. */
  par?: number;
  /** This many marbles wait in the queue, and land when the player's chain is over. */
  incoming?: number;
}

/** The number of keys that the player is held to, by the task or by a par. It is undefined if keys do not count. */
export const keyLimitOf = ({ task, par }: Exercise): number | undefined => task?.keys ?? par;

export const lessonExercise = ({ view: { board, counter, ruleset }, task, better }: Lesson): Exercise => ({
  position: { board, counter, ruleset },
  task,
  solution: better,
});
