import { afterFailing, afterSolving, type Mistake, mistakeExercise } from '../../../core/learn/mistakes';
import { progress } from '../../platform/storage/progress';
import { ExerciseSession } from '../../ui/exercise/exercise-session';

/** Only the first answer counts. It ends the mistake if it is right and had no help, and otherwise puts it off. */
export function openMistake(mistake: Mistake): ExerciseSession {
  let isAnswered = false;
  return new ExerciseSession(mistakeExercise(mistake), {
    onVerdict({ missed }, { wasHelped }) {
      if (isAnswered) return;
      isAnswered = true;
      progress.update(({ mistakes }) => ({
        mistakes:
          missed === null && !wasHelped
            ? afterSolving(mistakes, mistake)
            : afterFailing(mistakes, mistake, Date.now()),
      }));
    },
  });
}
