import { UNBOUND } from './bindings';
import { emitControl, interruptControls } from './controls';
import { askLayout, learnLabel } from './labels';

const TEXT_FIELD = 'textarea, input:not([type=range], [type=checkbox], [type=radio], [type=file])';
/** A text field keeps every key but Escape and, on a single line, the two that leave it. */
const LEAVES_FIELD: Record<string, string[]> = {
  TEXTAREA: ['Escape'],
  INPUT: ['Escape', 'ArrowUp', 'ArrowDown'],
};

const isTyping = ({ target, code }: KeyboardEvent): boolean =>
  target instanceof Element && target.matches(TEXT_FIELD) && !LEAVES_FIELD[target.tagName].includes(code);

/** Forwards key events as they come. Polling would lose a tap that starts and ends inside one frame. */
export function startKeyboard(): void {
  void askLayout();
  // A key whose press was taken must not click a focused button on release.
  const taken = new Set<string>();
  addEventListener('keydown', (event) => {
    if (event.code === UNBOUND || event.ctrlKey || event.metaKey || event.altKey || isTyping(event)) return;
    learnLabel(event);
    if (!emitControl({ code: event.code, type: event.repeat ? 'held' : 'down', pad: null })) return;
    event.preventDefault();
    taken.add(event.code);
  });
  addEventListener('keyup', (event) => {
    emitControl({ code: event.code, type: 'up', pad: null });
    if (taken.delete(event.code)) event.preventDefault();
  });
  addEventListener('blur', interruptControls);
  document.addEventListener('visibilitychange', () => document.hidden && interruptControls());
}
