// Gives each control the name that the player knows it by. For a key, that depends on the keyboard's layout.
import { signal } from '@preact/signals';
import { UNBOUND } from './bindings';
import { AXIS_PREFIX } from './pad-reader';

const PAD_NAMES = 'A,B,X,Y,LB,RB,LT,RT,Select,Start,L3,R3,Up,Down,Left,Right'.split(',');
const NAMES: Record<string, string> = {
  [UNBOUND]: 'none',
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Minus: '-',
  Equal: '=',
};

const layout = signal<ReadonlyMap<string, string>>(new Map());

type LayoutNavigator = Navigator & { keyboard?: { getLayoutMap(): Promise<Iterable<[string, string]>> } };

/** Asks the browser for the keyboard's layout. Where it will not say, `learnLabel` learns it from key presses. */
export async function askLayout(): Promise<void> {
  const known = await (navigator as LayoutNavigator).keyboard?.getLayoutMap().catch(() => []);
  layout.value = new Map([...(known ?? []), ...layout.value]);
}

export function learnLabel({ code, key, shiftKey }: KeyboardEvent): void {
  if (shiftKey || !/^\S$/.test(key) || code.startsWith('Numpad') || layout.value.get(code) === key) return;
  layout.value = new Map(layout.value).set(code, key);
}

export function labelOf(code: string): string {
  if (code.startsWith(AXIS_PREFIX)) return `Axis ${code.slice(AXIS_PREFIX.length)}`;
  if (code.startsWith('Pad')) return PAD_NAMES[Number(code.slice(3))] ?? `Button ${code.slice(3)}`;
  const printed = layout.value.get(code);
  // Upper-casing "ß" would give two letters.
  if (printed !== undefined) return printed.toUpperCase().length === 1 ? printed.toUpperCase() : printed;
  return NAMES[code] ?? code.replace(/^(Key|Digit)/, '');
}
