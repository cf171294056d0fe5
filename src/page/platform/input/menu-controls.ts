// Lets the arrow keys and a gamepad work every menu, by moving the focus and operating the focused element.

import { clamp } from '../../../core/common/range';
import { playJingle } from '../audio/sounds';
import { isMenuOpen, topActions, topDialog } from '../navigation/layers';
import { keyFor, withDefaults } from './bindings';
import { type ControlEvent, listenToControls } from './controls';
import { bindings } from './human-input';
import { TEXT_FIELD } from './keyboard';
import { AXIS_PREFIX } from './pad-reader';

const FOCUSABLE = 'button, a[href], input, select, textarea, summary, [tabindex="0"]';
const STEPS: Record<string, { by: number; sideways: boolean }> = {
  ArrowUp: { by: -1, sideways: false },
  ArrowDown: { by: 1, sideways: false },
  ArrowLeft: { by: -1, sideways: true },
  ArrowRight: { by: 1, sideways: true },
  Pad12: { by: -1, sideways: false },
  Pad13: { by: 1, sideways: false },
  Pad14: { by: -1, sideways: true },
  Pad15: { by: 1, sideways: true },
};

export const pressesButton = (code: string): boolean => ['Enter', 'Space', 'Pad0'].includes(code);

export const isMenuControl = (code: string): boolean =>
  code in STEPS || pressesButton(code) || code === 'Pad1';

/**
 * Whether this control must be kept from the menus while a board is in play, because it would move the focus among the
 * buttons or press one by accident. Tab and Enter still reach those buttons.
 */
export const isStrayInPlay = (code: string): boolean => code in STEPS || code === 'Space' || code === 'Pad0';

/** The direction in which a control moves the focus. It includes any gamepad axis that the player has bound. */
function stepOf(code: string): (typeof STEPS)[string] | undefined {
  const key = code.startsWith(AXIS_PREFIX) ? keyFor(bindings.peek(), 'pad', code) : undefined;
  return STEPS[key === undefined ? code : withDefaults({})[`pad.${key}`]];
}

const activeScope = (): ParentNode => topDialog() ?? document;

/**
 * Whether Up and Down skip this element. In a grid of buttons they keep to one column, and do not visit every button.
 */
function isPassedOver(stop: Element, from: Element): boolean {
  if (from.closest('.button-grid')?.contains(stop) !== true) return false;
  const [{ left, right }, { x, width }] = [stop.getBoundingClientRect(), from.getBoundingClientRect()];
  return x + width / 2 < left || x + width / 2 > right;
}

function moveFocus(by: number, sideways = true): void {
  const focused = document.activeElement as HTMLElement;
  const stops = Array.from(activeScope().querySelectorAll<HTMLElement>(FOCUSABLE))
    .filter((stop) => !stop.matches(':disabled, [tabindex="-1"]') && stop.getClientRects().length > 0)
    .filter((stop) => sideways || !isPassedOver(stop, focused));
  const current = stops.indexOf(focused);
  stops.at(current < 0 ? Math.min(by, 0) : (current + by) % stops.length)?.focus();
}

function adjust(element: Element | null, by: number): boolean {
  if (element instanceof HTMLSelectElement) {
    element.selectedIndex = clamp(element.selectedIndex + by, { min: 0, max: element.length - 1 });
  } else if (element instanceof HTMLInputElement && (element.type === 'range' || element.type === 'number')) {
    element.stepUp(by * Number(element.dataset.stride ?? 1));
  } else {
    return false;
  }
  for (const type of ['input', 'change']) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

/** Goes back, with the same click sound as the Back button. */
function goBack(): void {
  const { onBack } = topActions();
  if (onBack !== undefined) playJingle('click');
  onBack?.();
}

function control({ code, type, pad }: ControlEvent): boolean {
  if (type === 'up') return false;
  // Browsers show no focus ring when a gamepad moves the focus, so this class lets the styles draw one.
  document.documentElement.classList.toggle('using-pad', pad !== null);
  const focused = document.activeElement;
  const step = stepOf(code);
  if (step !== undefined) {
    if (!(step.sideways && adjust(focused, step.by))) moveFocus(step.by, step.sideways);
    return true;
  }
  // A key still held from the match must not press whatever button comes up next.
  if (type === 'held') return code === 'Space' || code === 'Enter' || code === 'Escape';
  if (code === 'Pad0' && focused instanceof HTMLElement) focused.click();
  else if (code !== 'Escape' && code !== 'Pad1') return false;
  // In a text field, going back only leaves the field. Leaving the screen would lose what was typed.
  else if (focused?.matches(TEXT_FIELD) && !isMenuOpen()) moveFocus(1);
  else goBack();
  return true;
}

export function startMenuControls(): void {
  listenToControls({ control });
}
