import { notify } from '../shell/notices';
import { emitControl, interruptControls } from './controls';
import { Repeater } from './repeater';

/** The left stick acts as the d-pad: axis, direction, button. */
const STICK = [
  [1, -1, 'Pad12'],
  [1, 1, 'Pad13'],
  [0, -1, 'Pad14'],
  [0, 1, 'Pad15'],
] as const;
/** Two thresholds, so that a stick resting near one does not chatter. */
const PUSH = 0.6;
const LET_GO = 0.4;
/** With no gamepad, looking in every frame would be wasted work. */
const SEARCH_MS = 200;
const MENU_REPEAT = { repeatDelayMs: 400, repeatRateMs: 90 };

interface PadState {
  down: Set<string>;
  repeater: Repeater<string>;
}

function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => Boolean(pad?.connected));
  } catch {
    // Not every browser or embedding page allows gamepads.
    return [];
  }
}

function controlsDown(pad: Gamepad, before: ReadonlySet<string>): Set<string> {
  const down = new Set(pad.buttons.flatMap(({ pressed }, index) => (pressed ? [`Pad${index}`] : [])));
  for (const [axis, direction, code] of STICK) {
    const push = (pad.axes[axis] ?? 0) * direction;
    if (push > (before.has(code) ? LET_GO : PUSH) && push >= Math.abs(pad.axes[1 - axis] ?? 0))
      down.add(code);
  }
  return down;
}

function report(state: PadState, gamepad: Gamepad, pad: number, elapsedMs: number): void {
  const before = state.down;
  state.down = controlsDown(gamepad, before);
  const repeated = state.repeater.advance(elapsedMs, MENU_REPEAT);
  if (repeated !== null && state.down.has(repeated)) emitControl({ code: repeated, type: 'held', pad });
  for (const code of before) {
    if (state.down.has(code)) continue;
    state.repeater.release(code);
    emitControl({ code, type: 'up', pad });
  }
  for (const code of state.down) {
    if (before.has(code)) continue;
    state.repeater.hold(code, code);
    emitControl({ code, type: 'down', pad });
  }
}

/** Gamepads send no button events, so they are read once a frame. */
export function startGamepads(): void {
  const states = new Map<number, PadState>();
  let previous = 0;
  const poll = (now: number): void => {
    const pads = connectedPads();
    if (pads.length > 0) requestAnimationFrame(poll);
    else setTimeout(() => requestAnimationFrame(poll), SEARCH_MS);
    for (const index of states.keys()) {
      if (pads.some((pad) => pad.index === index)) continue;
      states.delete(index);
      interruptControls();
      notify('A gamepad was unplugged.');
    }
    pads.forEach((pad, place) => {
      const state = states.get(pad.index) ?? { down: new Set(), repeater: new Repeater() };
      states.set(pad.index, state);
      report(state, pad, place, now - previous);
    });
    previous = now;
  };
  requestAnimationFrame(poll);
}
