// The daily puzzle and the lessons' fresh boards are generated here, off the page.
import { expose } from 'comlink';
import type { Exercise } from '../../../core/exercise/exercise';
import { generateExercise } from '../../../core/learn/generator';
import { TOPICS } from '../../../core/learn/topics';
import { generateDaily } from '../../../core/puzzles/generator';
import type { Ruleset } from '../../../core/rules/ruleset';

const jobs = {
  generateDaily,
  generateExercise: (topicIndex: number, index: number, ruleset: Ruleset, seed: string): Exercise =>
    generateExercise(TOPICS[topicIndex], index, ruleset, seed),
};
export type LearnJobs = typeof jobs;

expose(jobs);
