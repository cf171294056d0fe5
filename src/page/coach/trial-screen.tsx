import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MAX_DECISION_KEYS } from '../../core/coach/decisions';
import type { Lesson } from '../../core/coach/lessons';
import { describeOutcome, describeReason } from '../../core/coach/words';
import { capitalised, counted } from '../../core/common/words';
import { HUMAN } from '../../core/match/settings';
import { Arena } from '../arena/arena';
import { FailureDialog } from '../arena/failure';
import { SeatPanel } from '../arena/seat-panel';
import { Button } from '../components/button';
import { KeyCaps } from '../components/marble';
import { useFirstFocus } from '../components/screen';
import { Trial, type TrialStatus } from './trial';

const HEADINGS: Record<TrialStatus, string> = {
  trying: 'Find a better move',
  showing: "The coach's move",
  judging: 'Judging…',
  'too-long': `No match in ${MAX_DECISION_KEYS} keys`,
  'as-good': 'Well found!',
  better: 'Better, but there is more',
  alike: 'No better than in the round',
  worse: 'Worse than in the round',
};

function describeTask({ status, outcome, lesson }: Trial): string {
  if (status.value === 'as-good')
    return `${capitalised(describeOutcome(outcome.value))}. That is as good as the coach's move.`;
  if (outcome.value !== null && status.value !== 'showing')
    return `${capitalised(describeOutcome(outcome.value))}.`;
  return `${describeReason(lesson)}${lesson.reason === 'matches' ? '' : ` It takes ${counted(lesson.better.length, 'key')}.`}`;
}

export function TrialScreen({ lesson, onBack }: { lesson: Lesson; onBack(): void }): JSX.Element {
  const [trial] = useState(() => new Trial(lesson));
  const status = trial.status.value;
  const root = useFirstFocus<HTMLElement>('Try it');
  const solved = status === 'as-good';
  const missed = !solved && !['trying', 'showing', 'judging'].includes(status);
  // Enter then takes the likely next step.
  useEffect(() => root.current?.querySelector<HTMLElement>('.primary')?.focus(), [status]);
  return (
    <main class="stage-screen" ref={root}>
      <Arena show={trial} input={trial.input} class="tutorial">
        <SeatPanel show={trial} seat={0} name="You" players={[HUMAN]} />
        <div class={`panel lesson ${solved ? 'passed' : ''} ${missed ? 'strayed' : ''}`} aria-live="polite">
          <h1 tabIndex={-1}>{HEADINGS[status]}</h1>
          <p>{describeTask(trial)}</p>
        </div>
        <div class="panel tools">
          {trial.answer.value !== '' && <KeyCaps keys={trial.answer.value} />}
          <Button
            class={missed || status === 'showing' ? 'primary' : ''}
            icon="undo"
            onClick={() => trial.tryAgain()}
          >
            Try again
          </Button>
          <Button icon="eye" onClick={() => trial.showBetter()}>
            Show me
          </Button>
          <Button class={solved ? 'primary' : ''} back browserBack onClick={onBack}>
            Back to the coach
          </Button>
        </div>
      </Arena>
      <FailureDialog show={trial} />
    </main>
  );
}
