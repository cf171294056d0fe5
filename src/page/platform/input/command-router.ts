// Decides what a key or a gamepad button does on a screen with boards: it moves marbles, runs a command, or is left
// to the menus. Each screen only describes what it offers, as a keymap.

import { isMenuOpen } from '../navigation/layers';
import { toggleMute } from '../storage/preferences';
import { type Command, commandFor } from './bindings';
import { type ControlEvent, isBrowserKey } from './controls';
import { bindings, type HumanInput } from './human-input';
import { isMenuControl, isStrayInPlay } from './menu-controls';

export interface Shortcut {
  run(): void;
  /** It runs again and again while its key is held. */
  repeats?: boolean;
}

export interface Keymap {
  /** The commands that the screen offers, on whichever controls they are bound to. Mute is offered everywhere. */
  commands?: Partial<Record<Command, () => void>>;
  /** Controls that cannot be rebound, by code. They give way to the five keys and to the commands. */
  shortcuts?: Record<string, Shortcut>;
  /** Which other controls are kept from the menus, where they would move the focus or press a button. */
  captures: 'nothing' | 'play-keys' | 'all-keys';
}

export const LEAVE_TO_MENUS: Keymap = { captures: 'nothing' };

export interface Controllable {
  /** The input is null on a screen whose boards only play back. */
  readonly input: HumanInput | null;
  keymap(menuOpen: boolean): Keymap;
  /** Hears of one of the five keys, even while it moves no marble. Returns true to keep it from the menus. */
  playKeyUsed?(event: ControlEvent): boolean;
}

const REPEATING: readonly Command[] = ['faster', 'slower'];

function shortcutFor({ commands, shortcuts }: Keymap, code: string): Shortcut | undefined {
  const command = commandFor(bindings.peek(), code);
  if (command === undefined) return shortcuts?.[code];
  const run = command === 'mute' ? toggleMute : commands?.[command];
  return run ? { run, repeats: REPEATING.includes(command) } : shortcuts?.[code];
}

/** Returns true if the event was taken, and false if it should go on to the menus. */
export function routeControl(screen: Controllable, event: ControlEvent): boolean {
  const { code, type } = event;
  const menuOpen = isMenuOpen();
  const keymap = screen.keymap(menuOpen);
  if (screen.input?.control(event)) return screen.playKeyUsed?.(event) || keymap.captures !== 'nothing';
  if (type === 'up' || (menuOpen && isMenuControl(code))) return false;
  const shortcut = shortcutFor(keymap, code);
  if (shortcut !== undefined) {
    if (type === 'down' || shortcut.repeats) shortcut.run();
    return true;
  }
  if (keymap.captures === 'all-keys') return !isBrowserKey(code);
  return keymap.captures === 'play-keys' && isStrayInPlay(code);
}
