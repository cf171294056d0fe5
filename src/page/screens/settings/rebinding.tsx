import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { KEYS } from '../../../core/rules/board';
import { COMMANDS, type Command, clashes, isPadSlot, rebind, type Slot } from '../../platform/input/bindings';
import { listenToControls } from '../../platform/input/controls';
import { bindings } from '../../platform/input/human-input';
import { labelOf } from '../../platform/input/labels';
import { notify } from '../../platform/notices';
import { prefer, preferences } from '../../platform/storage/preferences';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Select } from '../../ui/fields';
import { KEY_NAMES } from '../../ui/marble';
import './rebinding.css';

const COMMAND_NAMES: Record<Command, string> = {
  pause: 'pause',
  faster: 'faster bot',
  slower: 'slower bot',
  hint: 'hints',
  thinking: 'thinking',
  mute: 'mute',
};

const keySlots = (set: 'solo' | 'left' | 'right' | 'pad'): [Slot, string][] =>
  KEYS.map((key) => [`${set}.${key}`, KEY_NAMES[key]]);
const commandSlots = (set: 'command' | 'padCommand'): [Slot, string][] =>
  COMMANDS.map((name) => [`${set}.${name}`, COMMAND_NAMES[name]]);

const GROUPS: Record<string, [Slot, string][]> = {
  'One player': [...keySlots('solo'), ...commandSlots('command')],
  'Two players, left': keySlots('left'),
  'Two players, right': keySlots('right'),
  Gamepad: [...keySlots('pad'), ...commandSlots('padCommand')],
};

function bind(slot: Slot, code: string): void {
  const displaced = clashes(bindings.value, slot, code);
  prefer({ bindings: rebind(preferences.value.bindings, slot, code) });
  for (const [group, slots] of Object.entries(GROUPS)) {
    for (const [other, name] of slots.filter(([each]) => displaced.includes(each))) {
      notify(
        `${labelOf(code)} was “${name}” (${group.toLowerCase()}), which is now ${labelOf(bindings.value[other])}.`,
      );
    }
  }
}

function Capture({ slot, name, onDone }: { slot: Slot; name: string; onDone(): void }): JSX.Element {
  useLayoutEffect(
    () =>
      listenToControls({
        control({ code, type, pad }) {
          if (type !== 'down') return true;
          // Escape and Tab cannot be bound, nor a key to a gamepad's slot or the reverse. Such a press only cancels.
          if (code !== 'Escape' && code !== 'Tab' && isPadSlot(slot) === (pad !== null)) {
            bind(slot, code);
          }
          onDone();
          return true;
        },
      }),
    [slot, onDone],
  );
  return (
    <Dialog onBack={onDone} title={`Press a ${isPadSlot(slot) ? 'button' : 'key'} for “${name}”`}>
      <p>If it is in use, the two swap where they can. Ctrl, Alt, Tab and Esc cannot be bound.</p>
      <Button onClick={onDone}>Cancel</Button>
    </Dialog>
  );
}

export function Rebinding(): JSX.Element {
  const [group, setGroup] = useState('One player');
  const [capturing, setCapturing] = useState<[Slot, string] | null>(null);
  return (
    <>
      <Select label="Controls for" options={Object.keys(GROUPS)} value={group} onChange={setGroup} />
      <div class="pairs bindings">
        {GROUPS[group].map(([slot, name]) => (
          <Button key={slot} onClick={() => setCapturing([slot, name])}>
            {name} <kbd>{labelOf(bindings.value[slot])}</kbd>
          </Button>
        ))}
        <Button class="quiet" icon="undo" onClick={() => prefer({ bindings: {} })}>
          Reset all
        </Button>
      </div>
      {capturing && <Capture slot={capturing[0]} name={capturing[1]} onDone={() => setCapturing(null)} />}
    </>
  );
}
