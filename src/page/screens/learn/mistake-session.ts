import { afterFailing, afterSolving, type Mistake, mistakeExercise } from '../../../core/learn/mistakes';
import { progress } from '../../platform/storage/progress';
import { ExerciseSession } from '../../ui/exercise/exercise-session';

/** Whatever comes first decides. A right answer ends the mistake, and a wrong one or any help puts it off. */
export function openMistake(mistake: Mistake): ExerciseSession {
  let isDecided = false;
  const decide = (isSolved: boolean): void => {
    if (isDecided) return;
    isDecided = true;
    progress.update(({ mistakes }) => ({
      mistakes: isSolved ? afterSolving(mistakes, mistake) : afterFailing(mistakes, mistake, Date.now()),
    }));
  };
  return new ExerciseSession(mistakeExercise(mistake), {
    onVerdict: ({ missed }) => decide(missed === null),
    onHelp: () => decide(false),
  });
}
