import { UNBOUND } from './bindings';
import { emitControl, interruptControls } from './controls';
import { askLayout, learnLabel } from './labels';

export const TEXT_FIELD = 'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])';
/** The keys that still work the menus while a text field has the focus. The field keeps all the others. */
const LEAVES_FIELD: Record<string, string[]> = {
  TEXTAREA: ['Escape'],
  INPUT: ['Escape', 'ArrowUp', 'ArrowDown'],
};

const isTyping = ({ target, code }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches(TEXT_FIELD) && !LEAVES_FIELD[target.tagName].includes(code);

/** Safari ends an input method's composition before its last keydown, which only this key code then identifies. */
const IME_KEY_CODE = 229;

const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === IME_KEY_CODE;

/** Forwards key events as they come. Polling would lose a tap that starts and ends inside one frame. */
export function startKeyboard(): void {
  void askLayout();
  // The keys whose presses a listener took. Releasing one of them must not click the focused button.
  const taken = new Set<string>();
  const release = (code: string): boolean => {
    emitControl({ code, type: 'up', pad: null });
    return taken.delete(code);
  };
  addEventListener('keydown', (event) => {
    // macOS sends no keyup while Cmd is held, so every key is treated as released.
    if (event.metaKey) for (const code of taken) release(code);
    if (event.code === UNBOUND || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isTyping(event) || isComposing(event)) return;
    learnLabel(event);
    if (!emitControl({ code: event.code, type: event.repeat ? 'held' : 'down', pad: null })) return;
    event.preventDefault();
    taken.add(event.code);
  });
  addEventListener('keyup', (event) => {
    if (release(event.code)) event.preventDefault();
  });
  addEventListener('blur', interruptControls);
  document.addEventListener('visibilitychange', () => document.hidden && interruptControls());
}
