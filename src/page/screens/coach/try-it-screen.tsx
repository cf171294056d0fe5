import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_DECISION_KEYS } from '../../../core/coach/decisions';
import type { Lesson } from '../../../core/coach/lessons';
import { outcomeOfChain } from '../../../core/coach/outcome';
import { describeOutcome, describeReason } from '../../../core/coach/words';
import { capitalised, counted } from '../../../core/common/words';
import { type LessonVerdict, lessonExercise } from '../../../core/exercise/lesson';
import { LEAVE_TO_MENUS } from '../../platform/input/command-router';
import { analysisWorker } from '../../platform/workers/workers';
import { Button } from '../../ui/button';
import { ExerciseSession, type ExerciseState } from '../../ui/exercise/exercise-session';
import { LessonScreen } from '../../ui/exercise/lesson-screen';
import { KeyCaps } from '../../ui/marble';

const VERDICTS: Record<LessonVerdict, string> = {
  'too-long': `No match in ${MAX_DECISION_KEYS} keys`,
  'as-good': 'Well found!',
  better: 'Better, but there is more',
  alike: 'No better than in the round',
  worse: 'Worse than in the round',
};

function openSession(lesson: Lesson): ExerciseSession<LessonVerdict> {
  const exercise = lessonExercise(lesson, (keys) =>
    analysisWorker.run((jobs) => jobs.gradeAnswer(lesson, keys)),
  );
  // After an attempt the arrows are left to the menus, so that a gamepad can reach the buttons.
  return new ExerciseSession(exercise, {
    keymap: ({ phase }) => (phase === 'trying' ? { captures: 'play-keys' } : LEAVE_TO_MENUS),
  });
}

function headingOf({ phase, verdict }: ExerciseState<LessonVerdict>, goal: string): string {
  if (verdict !== null) return VERDICTS[verdict];
  if (phase === 'showing') return "The coach's move";
  return phase === 'judging' ? 'Judging…' : goal;
}

function textOf({ phase, verdict, links }: ExerciseState<LessonVerdict>, lesson: Lesson): string {
  if (phase === 'showing' || links.length === 0) {
    const keys = lesson.reason === 'matches' ? '' : ` It takes ${counted(lesson.better.length, 'key')}.`;
    return describeReason(lesson) + keys;
  }
  const outcome = `${capitalised(describeOutcome(outcomeOfChain(links)))}.`;
  return verdict === 'as-good' ? `${outcome} That is as good as the coach's move.` : outcome;
}

/** The "Try it" screen, where the player looks for a better move on the board of one of the coach's lessons. */
export function TryItScreen({ lesson, onBack }: { lesson: Lesson; onBack(): void }): JSX.Element {
  const [session] = useState(() => openSession(lesson));
  const state = session.state.value;
  const mood = state.verdict && (state.verdict === 'as-good' ? 'passed' : 'strayed');
  return (
    <LessonScreen
      session={session}
      title="Try it"
      heading={headingOf(state, session.exercise.goal)}
      text={textOf(state, lesson)}
      mood={mood}
      onBack={onBack}
    >
      {state.keys !== '' && <KeyCaps keys={state.keys} />}
      <Button
        class={mood === 'strayed' || state.phase === 'showing' ? 'primary' : ''}
        icon="undo"
        onClick={() => session.restart()}
      >
        Try again
      </Button>
      <Button icon="eye" onClick={() => session.demonstrate(lesson.better)}>
        Show me
      </Button>
      <Button class={mood === 'passed' ? 'primary' : ''} onClick={onBack}>
        Back to the coach
      </Button>
    </LessonScreen>
  );
}
