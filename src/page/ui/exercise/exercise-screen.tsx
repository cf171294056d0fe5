import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { describeChain } from '../../../core/coach/lesson-words';
import { traceChain } from '../../../core/coach/trace';
import { capitalised } from '../../../core/common/words';
import { keyLimitOf } from '../../../core/exercise/exercise';
import { describeAnswer, describeTask } from '../../../core/exercise/words';
import { COLOUR_NAMES } from '../../../core/rules/marble';
import { playJingle } from '../../platform/audio/sounds';
import { back } from '../../platform/navigation/route-stack';
import { KeyCaps, MarbleIcon } from '../marble';
import { Card, Screen } from '../screen';
import { Choices } from './choices';
import { type Action, ExerciseControls, undoIn } from './exercise-controls';
import { ExerciseLayout } from './exercise-layout';
import type { ExerciseSession } from './exercise-session';
import { describeHint } from './status';

const KEYS_SHOWN = 16;

interface Props {
  session: ExerciseSession;
  title: string;
  /** Goes beside the title, such as the stars that were earned. */
  badge?: ComponentChildren;
  /** If this is left out, the heading is the exercise's task. */
  heading?: string;
  /** What the card says while there is no hint or verdict to give. */
  text: string;
  /** What the card says while the solution is on show. If this is left out, it names the solution's links. */
  explanation?: string;
  /** What goes with the text, such as a picture or a note on scoring. */
  footer?: ComponentChildren;
  /** Whether the player may ask to see the solution. */
  offersSolution?: boolean;
  extras?: Action[];
  /** The choices that the screen offers just now, in place of the usual controls. */
  choices?: JSX.Element | false | null;
  onBack?(): void;
}

function CounterNote({ session }: { session: ExerciseSession }): JSX.Element {
  const { colour, value } = useComputed(() => session.readout.value.seats[0].counter).value;
  return (
    <p class="exercise-counter">
      <span class="caption">Counter</span> <MarbleIcon marble={colour} />
      <span class="visually-hidden">{COLOUR_NAMES[colour]}</span> <strong>×{value}</strong>
    </p>
  );
}

function statusOf({ session, text, explanation }: Props): string {
  const state = session.state.value;
  const { task, position, solution } = session.exercise;
  if (state.phase === 'showing')
    return explanation ?? `${capitalised(describeChain(traceChain(position, solution)))}.`;
  if (task !== null && state.verdict !== null)
    return describeAnswer(task, state.verdict, state.keys.length, position.counter.colour);
  return describeHint(session) ?? text;
}

function Side({ session, offersSolution, extras = [], choices, onBack = back }: Props): JSX.Element {
  const { phase } = session.state.value;
  const solution: Action[] = offersSolution
    ? [{ text: 'Show me', icon: 'eye', run: () => session.demonstrate() }]
    : [];
  const restart = (): void => session.restart();
  if (choices) return choices;
  if (phase === 'showing')
    return (
      <Choices
        first={{ text: 'Your turn', icon: 'forward', run: restart }}
        others={[{ text: 'Watch again', icon: 'play', run: () => session.demonstrate() }]}
      />
    );
  if (phase === 'judged')
    return (
      <Choices
        unasked
        first={{ text: 'Try again', icon: 'again', run: restart }}
        others={[undoIn(session), { text: 'Hint', icon: 'hint', run: () => session.nextHint() }, ...solution]}
      />
    );
  return <ExerciseControls {...{ session, onBack }} extras={[...solution, ...extras]} />;
}

/** The one screen for every exercise: the task on one card, the board, and the controls or choices on another card. */
export function ExerciseScreen(props: Props): JSX.Element {
  const { session, title, badge, heading, footer, onBack } = props;
  const { phase, keys, verdict } = session.state.value;
  const { position, task, par, solution } = session.exercise;
  const mood = phase === 'judged' && (verdict?.missed === null ? 'passed' : 'missed');
  useEffect(() => {
    if (mood) playJingle(mood === 'passed' ? 'win' : 'danger');
  }, [mood]);
  const mostKeys = keyLimitOf(session.exercise);
  // The counter is shown only where it can matter, so that the first lessons need not explain it.
  const showsCounter = task === null || Boolean(task.sent ?? task.counter) || position.counter.value > 1;
  return (
    <Screen title={title} class="exercise" actions={badge} onBack={onBack}>
      <ExerciseLayout session={session}>
        <Card title={heading ?? describeTask(task ?? {})} class={`exercise-goal ${mood || ''}`}>
          <div class="exercise-facts">
            {mostKeys !== undefined && phase !== 'showing' && (
              <p class="key-count">
                <span class="caption">Keys</span>{' '}
                <strong class={keys.length > mostKeys ? 'problem' : ''}>{keys.length}</strong>{' '}
                {par === undefined ? `of ${mostKeys}` : `· par ${par}`}
              </p>
            )}
            {showsCounter && <CounterNote session={session} />}
          </div>
          <p role="status">{statusOf(props)}</p>
          <div class="trail-of-keys">
            {phase === 'showing' ? (
              <KeyCaps keys={solution} done={keys.length} />
            ) : (
              <KeyCaps keys={keys.slice(-KEYS_SHOWN)} />
            )}
          </div>
          {footer && <div class="exercise-footer">{footer}</div>}
        </Card>
        <Side {...props} />
      </ExerciseLayout>
    </Screen>
  );
}
