import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../button';
import { type Action, ActionButtons } from './exercise-controls';

interface Props {
  /** The likely next step. It takes the focus, so that Enter or the gamepad's A takes it. */
  first: Action;
  others: Action[];
  /** The card came up by itself, where a finger may still be playing. */
  unasked?: boolean;
  /** What goes above the buttons. */
  children?: ComponentChildren;
}

/** The card that takes the place of an exercise's controls while the player has something to choose. */
export function Choices({ first, others, unasked, children }: Props): JSX.Element {
  const root = useRef<HTMLElement>(null);
  useLayoutEffect(() => root.current?.querySelector<HTMLElement>('.primary')?.focus(), [first.text]);
  return (
    <section class={`card exercise-side exercise-choices ${unasked ? 'unasked' : ''}`} ref={root}>
      {children}
      <Button class="primary" first icon={first.icon} onClick={first.run}>
        {first.text}
      </Button>
      {others.length > 0 && <ActionButtons actions={others} />}
    </section>
  );
}
