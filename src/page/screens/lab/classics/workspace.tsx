import type { ComponentChildren, JSX } from 'preact';
import type { Setup } from '../../../../core/classics/classic';
import { CLASSICS, type ClassicName } from '../../../../core/classics/classics';
import type { GridProps } from '../parts/grid-view';
import { CATALOGUE, creditLine } from './catalogue';

export interface ModeProps {
  name: ClassicName;
  setup: Setup;
}

/** The props of the grid view that are the same in every mode. */
export function gridOf(name: ClassicName, setup: Setup): Omit<GridProps, 'looks'> {
  const nameOf = CLASSICS[name].nameOf?.bind(null, setup);
  return { label: CATALOGUE[name].title, size: setup, nameOf, lettered: nameOf !== undefined };
}

interface Props {
  name: ClassicName;
  grid: ComponentChildren;
  children: ComponentChildren;
}

/** A classic's grid, with the controls of its mode beside it. */
export function Workspace({ name, grid, children }: Props): JSX.Element {
  return (
    <div class={`workspace ${name}`}>
      <div class="grid-stage">{grid}</div>
      <section class="card">
        {children}
        <p class="caption credit">{creditLine(CATALOGUE[name].author)}</p>
      </section>
    </div>
  );
}
