import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeWait, dueMistakes, type Mistake, waitFor } from '../../../core/learn/mistakes';
import { back, replace } from '../../platform/navigation/route-stack';
import type { RouteTo } from '../../platform/navigation/routes';
import { progress } from '../../platform/storage/progress';
import { Choices } from '../../ui/exercise/choices';
import type { Action } from '../../ui/exercise/exercise-controls';
import { ExerciseScreen } from '../../ui/exercise/exercise-screen';
import { openMistake } from './mistake-session';

const describeStart = ({ task, sent }: Mistake): string =>
  `This board is from one of your rounds, where ${task.keys === undefined ? `you sent ${sent}` : 'you used more keys'}.`;

export function MistakesScreen({ route: { mistake } }: { route: RouteTo<'mistake'> }): JSX.Element {
  const [session] = useState(() => openMistake(mistake));
  const { mistakes } = progress.value;
  const others = dueMistakes(mistakes, Date.now()).filter(({ board }) => board !== mistake.board);
  const stillOpen = mistakes.open.find(({ board }) => board === mistake.board);
  const onward: Action =
    others.length > 0
      ? { text: 'Next mistake', icon: 'forward', run: () => replace({ name: 'mistake', mistake: others[0] }) }
      : { text: 'Back to Learn', icon: 'back', run: back };
  const passed = session.state.value.verdict?.missed === null && (
    <Choices unasked first={onward} others={[]}>
      <h2>{stillOpen ? 'Got there!' : 'Solved for good!'}</h2>
    </Choices>
  );
  const wait = stillOpen ? waitFor(stillOpen, Date.now()) : 0;
  const schedule = stillOpen && (
    <p class="caption">
      {wait > 0
        ? `It comes back in ${describeWait(wait)}.`
        : 'Solve it at the first try, with no hint, and it will not come back.'}
    </p>
  );
  const badge = others.length > 0 && (
    <p class="panel header-note">
      {others.length} <span class="caption">more</span>
    </p>
  );
  return (
    <ExerciseScreen
      {...{ session, badge }}
      title="Your mistakes"
      text={describeStart(mistake)}
      footer={schedule}
      offersSolution
      choices={passed}
    />
  );
}
