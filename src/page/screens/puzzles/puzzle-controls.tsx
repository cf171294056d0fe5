import type { Signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Key } from '../../../core/rules/board';
import { labelOf } from '../../platform/input/labels';
import { back } from '../../platform/navigation/route-stack';
import { Button } from '../../ui/button';
import { ControlsLegend } from '../../ui/controls-legend';
import { Dialog } from '../../ui/dialog';
import { Icon } from '../../ui/icon';
import { KEY_NAMES } from '../../ui/marble';
import { type PuzzleSession, RESTART, UNDO } from './puzzle-session';

const PAD_ORDER: Key[] = ['L', 'U', 'D', 'R', 'T'];
interface Props {
  session: PuzzleSession;
  showsMenu: Signal<boolean>;
}

/** The buttons and the menu that are there during an attempt. */
export function PuzzleControls({ session, showsMenu }: Props): JSX.Element {
  const [undo, restart] = [() => session.undo(), () => session.restart()];
  const closeAfter = (action?: () => void) => (): void => {
    action?.();
    showsMenu.value = false;
  };
  const takeBack = (onUndo: () => void, onRestart: () => void): JSX.Element => (
    <div class="pairs">
      <Button icon="undo" onClick={onUndo}>
        Undo
      </Button>
      <Button icon="previous" onClick={onRestart}>
        Restart
      </Button>
    </div>
  );
  return (
    <section class="card puzzle-side">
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
              session.press(key);
            }}
          >
            <Icon name={key} />
          </button>
        ))}
      </div>
      {takeBack(undo, restart)}
      <div class="stack puzzle-help">
        <ControlsLegend set="solo" />
        <div class="legend for-keys">
          <p>
            <kbd>{labelOf(UNDO[0])}</kbd> undo
          </p>
          <p>
            <kbd>{labelOf(RESTART[0])}</kbd> restart
          </p>
        </div>
        <p class="caption for-keys">
          On a gamepad, {labelOf(UNDO[1])} undoes and {labelOf(RESTART[1])} restarts.
        </p>
      </div>
      {showsMenu.value && (
        <Dialog title="Puzzle menu" onBack={closeAfter()}>
          <Button class="primary" first onClick={closeAfter()}>
            Resume
          </Button>
          {takeBack(closeAfter(undo), closeAfter(restart))}
          <Button onClick={back}>All puzzles</Button>
        </Dialog>
      )}
    </section>
  );
}
