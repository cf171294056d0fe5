import type { JSX } from 'preact';
import type { HintStage } from '../../../core/exercise/hint';
import type { Key } from '../../../core/rules/board';
import { bindings } from '../../platform/input/human-input';
import { labelOf } from '../../platform/input/labels';
import { Button } from '../button';
import { ControlsLegend, Kbd } from '../controls-legend';
import { Dialog } from '../dialog';
import { Icon, type IconName } from '../icon';
import { KEY_NAMES } from '../marble';
import { type ExerciseSession, RESTART, UNDO } from './exercise-session';

const PAD_ORDER: Key[] = ['L', 'U', 'D', 'R', 'T'];
/** The hint's button says what the next press will do. */
const HINT_BUTTON: Record<HintStage, string> = {
  off: 'Hint',
  colour: 'More help',
  marbles: 'Next key',
  key: 'Hide hint',
};

export interface Action {
  text: string;
  icon: IconName;
  run(): void;
}

export const undoIn = (session: ExerciseSession): Action => ({
  text: 'Undo',
  icon: 'undo',
  run: () => session.undo(),
});

/** A button for each action. `after` runs after whichever is pressed. */
export function ActionButtons({ actions, after }: { actions: Action[]; after?(): void }): JSX.Element {
  const press = ({ run }: Action): void => {
    run();
    after?.();
  };
  return (
    <div class="pairs actions">
      {actions.map((action) => (
        <Button key={action.icon} icon={action.icon} onClick={() => press(action)}>
          {action.text}
        </Button>
      ))}
    </div>
  );
}

function KeyPad({ session }: { session: ExerciseSession }): JSX.Element {
  return (
    <div class="key-pad">
      {PAD_ORDER.map((key) => (
        <button
          key={key}
          type="button"
          class={`button strong pad-${key}`}
          aria-label={KEY_NAMES[key]}
          onClick={(event) => {
            // The key has a sound of its own, in place of the menus' click.
            event.stopPropagation();
            // These buttons move the cursor as keys do, so a hint must now show its walk.
            session.input.pointing = false;
            session.press(key);
          }}
        >
          <Icon name={key} />
          {key === 'T' && <span class="for-touch">Rotate</span>}
        </button>
      ))}
    </div>
  );
}

function Legend(): JSX.Element {
  const padLabel = (slot: 'padCommand.hint' | 'padCommand.pause'): string => labelOf(bindings.value[slot]);
  return (
    <div class="stack exercise-help">
      <ControlsLegend set="solo" />
      <div class="legend for-keys">
        <p>
          <kbd>{labelOf(UNDO[0])}</kbd> undo
        </p>
        <p>
          <kbd>{labelOf(RESTART[0])}</kbd> restart
        </p>
        <p>
          <Kbd slot="command.hint" /> hint
        </p>
      </div>
      <p class="caption for-keys">
        On a gamepad, {labelOf(UNDO[1])} undoes, {labelOf(RESTART[1])} restarts, {padLabel('padCommand.hint')}{' '}
        gives a hint and {padLabel('padCommand.pause')} opens a menu.
      </p>
    </div>
  );
}

interface Props {
  session: ExerciseSession;
  /** The screen's own actions, which follow Undo, Restart and Hint. */
  extras: Action[];
  onBack(): void;
}

/** The buttons and the menu that are there during an attempt. */
export function ExerciseControls({ session, extras, onBack }: Props): JSX.Element {
  const actions: Action[] = [
    undoIn(session),
    { text: 'Restart', icon: 'previous', run: () => session.restart() },
    { text: HINT_BUTTON[session.state.value.hintStage], icon: 'hint', run: () => session.nextHint() },
    ...extras,
  ];
  const closeMenu = (): void => {
    session.showsMenu.value = false;
  };
  return (
    <section class="card exercise-side">
      <KeyPad session={session} />
      <ActionButtons actions={actions} />
      <Legend />
      {session.showsMenu.value && (
        <Dialog title="Menu" onBack={closeMenu}>
          <Button class="primary" first onClick={closeMenu}>
            Resume
          </Button>
          <ActionButtons actions={actions} after={closeMenu} />
          <Button onClick={onBack}>Leave</Button>
        </Dialog>
      )}
    </section>
  );
}
