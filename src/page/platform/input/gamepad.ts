import { signal } from '@preact/signals';
import { notify } from '../notices';
import { emitControl, interruptControls } from './controls';
import { PadReader } from './pad-reader';
import { Repeater } from './repeater';

/** How often to look for a gamepad while none is connected. Looking in every frame would be wasted work. */
const SEARCH_MS = 200;
const MENU_REPEAT = { repeatDelayMs: 400, repeatRateMs: 90 };
/** A gamepad counts as in use for this long after its last press. */
const IN_USE_MS = 120_000;

export const gamepadInUse = signal(false);
let sincePressMs = IN_USE_MS;

interface PadState {
  reader: PadReader;
  repeater: Repeater<string>;
  /**
   * The gamepad's number in control events, which it keeps until it is unplugged. A device with no standard mapping may
   * not be a gamepad at all, so this stays null until one of its controls is used.
   */
  place: number | null;
}

/** The state of each connected gamepad, keyed by the browser's `Gamepad.index`. */
const states = new Map<number, PadState>();

function connectedPads(): Gamepad[] {
  try {
    return Array.from(navigator.getGamepads()).filter((pad): pad is Gamepad => Boolean(pad?.connected));
  } catch {
    // Not every browser or embedding page allows gamepads.
    return [];
  }
}

function freePlace(): number {
  const taken = Array.from(states.values(), ({ place }) => place);
  let place = 0;
  while (taken.includes(place)) place++;
  return place;
}

function report(state: PadState, gamepad: Gamepad, elapsedMs: number): void {
  const { reader, repeater } = state;
  const before = reader.down;
  reader.read(gamepad, elapsedMs);
  if (gamepad.mapping !== '' || reader.down.size > 0) state.place ??= freePlace();
  const pad = state.place;
  if (pad === null) return;
  for (const code of before) {
    if (reader.down.has(code)) continue;
    repeater.release(code);
    emitControl({ code, type: 'up', pad });
  }
  // Browsers keep reporting gamepads to a window that is visible but not focused, so presses are ignored then.
  if (!document.hasFocus()) {
    repeater.releaseAll();
    return;
  }
  const repeated = repeater.advance(elapsedMs, MENU_REPEAT);
  if (repeated !== null) emitControl({ code: repeated, type: 'held', pad });
  for (const code of reader.down) {
    if (before.has(code)) continue;
    repeater.hold(code, code);
    sincePressMs = 0;
    emitControl({ code, type: 'down', pad });
  }
}

export function pollGamepads(pads: readonly Gamepad[], elapsedMs: number): void {
  for (const [index, { place }] of states) {
    if (pads.some((pad) => pad.index === index)) continue;
    states.delete(index);
    if (place === null) continue;
    interruptControls();
    notify('A gamepad was unplugged.');
  }
  for (const pad of pads) {
    const state = states.get(pad.index) ?? {
      reader: new PadReader(pad),
      repeater: new Repeater(),
      place: null,
    };
    states.set(pad.index, state);
    report(state, pad, elapsedMs);
  }
  gamepadInUse.value = sincePressMs < IN_USE_MS;
  sincePressMs += elapsedMs;
}

/** Gamepads send no button events, so they are read once a frame. */
export function startGamepads(): void {
  let previous = 0;
  const poll = (now: number): void => {
    const pads = connectedPads();
    if (pads.length > 0) requestAnimationFrame(poll);
    else setTimeout(() => requestAnimationFrame(poll), SEARCH_MS);
    pollGamepads(pads, now - previous);
    previous = now;
  };
  requestAnimationFrame(poll);
}
