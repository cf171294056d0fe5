import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Key } from '../../core/rules/board';
import { Button } from '../components/button';
import { ControlsLegend } from '../components/controls-legend';
import { Icon } from '../components/icon';
import { KEY_NAMES } from '../components/marble';
import { Dialog } from '../components/screen';
import { commandFor, keyFor } from '../input/bindings';
import { bindings } from '../input/human-input';
import { labelOf } from '../input/labels';
import { isStrayInPlay } from '../input/menu-controls';
import { useControls } from '../input/use-controls';
import { toggleMute } from '../storage/preferences';
import type { Hands } from './use-attempt';

const PAD_ORDER: Key[] = ['L', 'U', 'D', 'R', 'T'];
/** A key and a gamepad button each. They give way to any of the five keys that is bound there. */
const UNDO = ['Backspace', 'Pad2'];
const RESTART = ['KeyR', 'Pad3'];

/** The controls during an attempt. The arrows play here, so the pause control opens a menu of the rest. */
export function PuzzleControls({ hands, onLeave }: { hands: Hands; onLeave(): void }): JSX.Element {
  const [menuOpen, setMenuOpen] = useState(false);
  useControls(({ code, type, pad }) => {
    const key = keyFor(bindings.peek(), pad === null ? 'solo' : 'pad', code);
    const command = commandFor(bindings.peek(), code);
    // Every key counts, so holding one does not repeat it.
    if (key !== undefined && type === 'held') return true;
    if (key !== undefined) hands.press(key);
    else if (command === 'pause') setMenuOpen(true);
    else if (command === 'mute' && type === 'down') toggleMute();
    else if (UNDO.includes(code)) hands.undo();
    else if (RESTART.includes(code)) hands.restart();
    else return isStrayInPlay(code);
    return true;
  });
  const closeAfter = (action?: () => void) => (): void => {
    action?.();
    setMenuOpen(false);
  };
  const takeBack = (undo: () => void, restart: () => void): JSX.Element => (
    <div class="pairs">
      <Button icon="undo" onClick={undo}>
        Undo
      </Button>
      <Button icon="previous" onClick={restart}>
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
              hands.press(key);
            }}
          >
            <Icon name={key} />
          </button>
        ))}
      </div>
      {takeBack(hands.undo, hands.restart)}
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
      {menuOpen && (
        <Dialog title="Puzzle menu">
          <Button class="primary" first back onClick={closeAfter()}>
            Resume
          </Button>
          {takeBack(closeAfter(hands.undo), closeAfter(hands.restart))}
          <Button onClick={onLeave}>All puzzles</Button>
        </Dialog>
      )}
    </section>
  );
}
