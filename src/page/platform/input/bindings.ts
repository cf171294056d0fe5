// Which control does what. A control is a physical key's code, or "Pad" and a gamepad button's number,
// or "PadAxis", an axis's number and a sign.
import { KEYS, type Key } from '../../../core/rules/board';

export const COMMANDS = ['pause', 'faster', 'slower', 'hint', 'thinking', 'mute'] as const;
export type Command = (typeof COMMANDS)[number];

/** "solo" is one human at the keyboard; "left" and "right" are two. */
export type KeySet = 'solo' | 'left' | 'right' | 'pad';
type CommandSet = 'command' | 'padCommand';
export type Slot = `${KeySet}.${Key}` | `${CommandSet}.${Command}`;
export type Bindings = Record<Slot, string>;

// biome-ignore format: one set a line
const DEFAULTS: Bindings = {
  'solo.L': 'ArrowLeft', 'solo.R': 'ArrowRight', 'solo.U': 'ArrowUp', 'solo.D': 'ArrowDown', 'solo.T': 'Space',
  'left.L': 'KeyA', 'left.R': 'KeyD', 'left.U': 'KeyW', 'left.D': 'KeyS', 'left.T': 'Space',
  'right.L': 'ArrowLeft', 'right.R': 'ArrowRight', 'right.U': 'ArrowUp', 'right.D': 'ArrowDown', 'right.T': 'Enter',
  'pad.L': 'Pad14', 'pad.R': 'Pad15', 'pad.U': 'Pad12', 'pad.D': 'Pad13', 'pad.T': 'Pad0',
  'command.pause': 'KeyP', 'command.faster': 'Minus', 'command.slower': 'Equal',
  'command.hint': 'KeyH', 'command.thinking': 'KeyT', 'command.mute': 'KeyM',
  'padCommand.pause': 'Pad9', 'padCommand.faster': 'Pad4', 'padCommand.slower': 'Pad5',
  'padCommand.hint': 'Pad3', 'padCommand.thinking': 'Pad2', 'padCommand.mute': 'Pad8',
};

/** Sets that are in use at the same time, and so cannot share a control. */
const TOGETHER = [
  ['solo', 'command'],
  ['left', 'right', 'command'],
  ['pad', 'padCommand'],
];

export const UNBOUND = '';

export const withDefaults = (changes: Record<string, string>): Bindings => ({ ...DEFAULTS, ...changes });

export const keyFor = (bindings: Bindings, set: KeySet, code: string): Key | undefined =>
  KEYS.find((key) => bindings[`${set}.${key}`] === code);

export const commandFor = (bindings: Bindings, code: string): Command | undefined =>
  COMMANDS.find((name) => bindings[`command.${name}`] === code || bindings[`padCommand.${name}`] === code);

export const isPadSlot = (slot: Slot): boolean => slot.startsWith('pad');

/** Other slots, in use along with this one, that hold the control. */
export function clashes(bindings: Bindings, slot: Slot, code: string): Slot[] {
  const setOf = (name: string): string => name.split('.')[0];
  const sets = TOGETHER.filter((group) => group.includes(setOf(slot))).flat();
  return (Object.keys(DEFAULTS) as Slot[]).filter(
    (other) => other !== slot && sets.includes(setOf(other)) && bindings[other] === code,
  );
}

/** Binds a control. Whichever slot held it gets the old one, or is left unbound if that is taken too. */
export function rebind(changes: Record<string, string>, slot: Slot, code: string): Record<string, string> {
  const before = withDefaults(changes);
  const after: Record<string, string> = { ...changes, [slot]: code };
  for (const other of clashes(before, slot, code)) {
    after[other] = clashes(withDefaults(after), other, before[slot]).length === 0 ? before[slot] : UNBOUND;
  }
  return after;
}
