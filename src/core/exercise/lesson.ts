import type { Grade } from '../coach/answer';
import { MAX_DECISION_KEYS } from '../coach/decisions';
import type { Lesson } from '../coach/lessons';
import { boardAfter, pitchLine } from '../rules/board';
import { findRun } from '../rules/run';
import type { Exercise } from './exercise';

export type LessonVerdict = Grade | 'too-long';

/**
 * The "Try it" exercise for one of the coach's lessons. Grading needs a search, so the page passes a `grade` that uses
 * a worker.
 */
export const lessonExercise = (
  { view }: Lesson,
  grade: (keys: string) => Grade | Promise<Grade>,
): Exercise<LessonVerdict> => ({
  position: view,
  goal: 'Find a better move',
  judge(keys) {
    if (findRun(pitchLine(boardAfter(view.board, keys))) !== null) return grade(keys);
    return keys.length >= MAX_DECISION_KEYS ? 'too-long' : null;
  },
});
