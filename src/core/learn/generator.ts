// Deals boards for a topic, and keeps the first that a search proves to be solvable in the wanted number of keys.

import type { GoalSize } from '../ai/plan';
import { keyProblem, shortestOptions } from '../ai/shortest';
import { traceChain } from '../coach/trace';
import type { Exercise } from '../exercise/exercise';
import { judge, type Task } from '../exercise/task';
import type { Board } from '../rules/board';
import type { Position } from '../rules/chain';
import { parseBoard } from '../rules/notation';
import { createStream } from '../rules/random';
import { dealBoard } from '../rules/round';
import type { Ruleset } from '../rules/ruleset';
import { MIN_RUN } from '../rules/run';
import { movesTo, Search } from '../search/search';
import { counterOf, type Topic } from './topics';

/** The fewest keys that do the task, or null if that takes more than `maxKeys`. */
function shortestAnswer(position: Position, task: Task, maxKeys: number): string | null {
  const search = new Search(
    keyProblem(position.board, (task.size ?? MIN_RUN) as GoalSize),
    shortestOptions('exact', maxKeys),
  );
  for (let { goal } = search.run(); goal !== null; { goal } = search.run()) {
    const keys = movesTo(goal).join('');
    if (judge(position, task, keys)?.missed === null) return keys;
  }
  return null;
}

const exerciseOn = (topic: Topic, ruleset: Ruleset, board: Board, solution: string): Exercise => ({
  position: { board, counter: counterOf(topic), ruleset },
  task: topic.task,
  solution,
  incoming: topic.incoming,
});

export const workedExample = (topic: Topic, ruleset: Ruleset): Exercise =>
  exerciseOn(topic, ruleset, parseBoard(topic.example.board), topic.example.keys);

/** Other answers pass too, but the solution that the hints follow should use just the shapes that have been taught. */
function showsIdea({ rotates, task }: Topic, { position, solution }: Exercise): boolean {
  const [, ...shapes] = traceChain(position, solution).map(({ shape }) => shape);
  const hasShape = task.shape === undefined ? !shapes.includes(null) : shapes[0] === task.shape;
  return hasShape && (rotates === undefined || solution.includes('T') === rotates);
}

/** `index` counts the topic's boards from 0. The later ones take more keys. */
export function generateExercise(topic: Topic, index: number, ruleset: Ruleset, seed: string): Exercise {
  const par = topic.pars[Math.min(index, topic.pars.length - 1)];
  const stream = createStream('learn', topic.id, index, seed);
  for (;;) {
    const board = dealBoard(stream, topic.rows);
    const solution = shortestAnswer({ board, counter: counterOf(topic), ruleset }, topic.task, par);
    if (solution?.length !== par) continue;
    const exercise = exerciseOn(topic, ruleset, board, solution);
    if (showsIdea(topic, exercise)) return exercise;
  }
}
