import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../../components/button';

interface Props<Item> {
  label: string;
  items: readonly Item[];
  value: Item;
  nameOf(item: Item): string;
  faceOf(item: Item): ComponentChildren;
  onChange(item: Item): void;
}

/** Chooses what a press on a cell puts there. */
export function Palette<Item>({ label, items, value, nameOf, faceOf, onChange }: Props<Item>): JSX.Element {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="palette">
        {items.map((item) => (
          <Button
            key={nameOf(item)}
            label={nameOf(item)}
            pressed={item === value}
            onClick={() => onChange(item)}
          >
            {faceOf(item)}
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
