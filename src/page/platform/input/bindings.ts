// Maps controls to what they do. A control is named by a code: a physical key's code ("KeyA"), a gamepad button's
// number ("Pad0"), or a gamepad axis's number and direction ("PadAxis2+").
import { KEYS, type Key } from '../../../core/rules/board';

export const COMMANDS = ['pause', 'faster', 'slower', 'hint', 'thinking', 'mute'] as const;
export type Command = (typeof COMMANDS)[number];

/** A set of controls for the five keys. "solo" is for one person at the keyboard, and "left" and "right" for two. */
export type KeySet = 'solo' | 'left' | 'right' | 'pad';
type CommandSet = 'command' | 'padCommand';
/** Something that a control can be bound to, such as "solo.L" or "command.pause". */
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

/** Each group lists the sets that are in use at the same time, and so cannot share a control. */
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

/** The other slots that already have this control and are in use at the same time as `slot`. */
export function clashes(bindings: Bindings, slot: Slot, code: string): Slot[] {
  const setOf = (name: string): string => name.split('.')[0];
  const sets = TOGETHER.filter((group) => group.includes(setOf(slot))).flat();
  return (Object.keys(DEFAULTS) as Slot[]).filter(
    (other) => other !== slot && sets.includes(setOf(other)) && bindings[other] === code,
  );
}

/**
 * Binds a control to a slot, and returns the new changes from the defaults. A slot that already had the control gets
 * this slot's old one in exchange, or is left unbound if that would clash too.
 */
export function rebind(changes: Record<string, string>, slot: Slot, code: string): Record<string, string> {
  const before = withDefaults(changes);
  const after: Record<string, string> = { ...changes, [slot]: code };
  for (const other of clashes(before, slot, code)) {
    after[other] = clashes(withDefaults(after), other, before[slot]).length === 0 ? before[slot] : UNBOUND;
  }
  return after;
}
