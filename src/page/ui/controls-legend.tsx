import type { JSX } from 'preact';
import type { KeySet, Slot } from '../platform/input/bindings';
import { bindings } from '../platform/input/human-input';
import { labelOf } from '../platform/input/labels';

export function Kbd({ slot }: { slot: Slot }): JSX.Element {
  return <kbd>{labelOf(bindings.value[slot])}</kbd>;
}

/** Shows the controls that the five keys are bound to, or the gestures on a touch screen. */
export function ControlsLegend({ set }: { set: KeySet }): JSX.Element {
  return (
    <div class="legend">
      <p class="for-keys">
        <Kbd slot={`${set}.L`} /> <Kbd slot={`${set}.R`} /> <span>move</span>
      </p>
      <p class="for-keys">
        <Kbd slot={`${set}.U`} /> <Kbd slot={`${set}.D`} /> <span>slide</span>
      </p>
      <p class="for-keys">
        <Kbd slot={`${set}.T`} /> <span>rotate</span>
      </p>
      <p class="for-touch">Drag a column to slide it. Swipe the line to the right, or tap Rotate.</p>
    </div>
  );
}
