import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeChain } from '../../../core/coach/lesson-words';
import type { TracedLink } from '../../../core/coach/trace';
import type { Exercise } from '../../../core/exercise/exercise';
import { totalSent } from '../../../core/rules/chain';
import { freshId } from '../../platform/random';
import { preferences } from '../../platform/storage/preferences';
import { Choices } from '../../ui/exercise/choices';
import { undoIn } from '../../ui/exercise/exercise-controls';
import { ExerciseScreen } from '../../ui/exercise/exercise-screen';
import { dealFreeBoard, FreeSession } from './free-session';

const INVITATION =
  'There is no clock. A match waits on the line and shows what it would set off. Hints lead to the longest chain nearby.';

const deal = (): Exercise => dealFreeBoard(freshId(), preferences.peek().ruleset);

const describeHeld = (links: readonly TracedLink[]): string =>
  `This line sets off ${describeChain(links)}. That is sure to send ${totalSent(links)}.`;

/** The board outlives its screen, so that a stray Escape or Back does not throw away what the player has built. */
let kept: FreeSession | null = null;

function openBoard(): FreeSession {
  if (kept?.exercise.position.ruleset !== preferences.peek().ruleset || kept.failure.peek() !== null)
    kept = new FreeSession(deal());
  kept.showsMenu.value = false;
  return kept;
}

export function FreeBoardScreen(): JSX.Element {
  const [session] = useState(openBoard);
  const links = session.state.value.verdict?.links;
  const held = links && (
    <Choices
      unasked
      first={{ text: 'Set it off', icon: 'play', run: () => session.setOff() }}
      others={[undoIn(session)]}
    />
  );
  return (
    <ExerciseScreen
      session={session}
      title="Free board"
      heading={links && links.length > 1 ? `A chain of ${links.length}` : 'Build what you like'}
      text={links ? describeHeld(links) : INVITATION}
      extras={[{ text: 'New board', icon: 'dice', run: () => session.restart(deal()) }]}
      choices={held}
    />
  );
}
