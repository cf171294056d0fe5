import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../../core/coach/advice';
import { describeOutcome } from '../../../core/coach/lesson-words';
import { counted } from '../../../core/common/words';
import { lessonExercise } from '../../../core/exercise/exercise';
import { Choices } from '../../ui/exercise/choices';
import { ExerciseScreen } from '../../ui/exercise/exercise-screen';
import { ExerciseSession } from '../../ui/exercise/exercise-session';

function describeStart({ played, made, outcome, reason }: Lesson): string {
  const inRound =
    reason === 'quicker' || made === null
      ? `${counted(played.length, 'key')} made ${describeOutcome(made)}`
      : `this board sent ${made.sent}`;
  return `In the round, ${inRound}. The coach does it with ${describeOutcome(outcome)}, and any other way counts too.`;
}

/** The "Try it" screen, where the player looks for a better move on the board of one of the coach's lessons. */
export function TryItScreen({ lesson, onBack }: { lesson: Lesson; onBack(): void }): JSX.Element {
  const [session] = useState(() => new ExerciseSession(lessonExercise(lesson)));
  const passed = session.state.value.verdict?.missed === null && (
    <Choices
      unasked
      first={{ text: 'Back to the coach', icon: 'back', run: onBack }}
      others={[{ text: 'Again', icon: 'again', run: () => session.restart() }]}
    >
      <h2>Well found!</h2>
    </Choices>
  );
  return (
    <ExerciseScreen
      {...{ session, onBack }}
      title="Try it"
      text={describeStart(lesson)}
      offersSolution
      choices={passed}
    />
  );
}
