import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useScreenLayer } from '../platform/navigation/layers';
import { back } from '../platform/navigation/route-stack';
import { Button } from './button';

export function focusFirst(root: ParentNode): void {
  (root.querySelector<HTMLElement>('[data-first]') ?? root.querySelector('h1'))?.focus({
    preventScroll: true,
  });
}

/**
 * Sets the document's title and moves the focus into a new screen, so that keys, gamepads and screen readers all start
 * there.
 */
export function useFirstFocus<Root extends HTMLElement>(title: string): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    document.title = title === '' ? 'Lose Your Marble' : `${title} · Lose Your Marble`;
    if (root.current !== null) focusFirst(root.current);
  }, [title]);
  return root;
}

interface ScreenProps {
  title: string;
  children: ComponentChildren;
  /** Buttons to show beside the title. */
  actions?: ComponentChildren;
  /** If this is left out, Back leads to the screen that the player came from. */
  onBack?(): void;
  class?: string;
}

/** The frame of every menu screen. */
export function Screen({ title, children, actions, onBack = back, ...rest }: ScreenProps): JSX.Element {
  useScreenLayer({ onBack });
  return (
    <main class={`screen ${rest.class ?? ''}`} ref={useFirstFocus<HTMLElement>(title)}>
      <div class="sheet">
        <header class="screen-header">
          <Button icon="back" label="Back" onClick={onBack} />
          <h1 tabIndex={-1}>{title}</h1>
          {actions}
        </header>
        {children}
      </div>
    </main>
  );
}

interface CardProps {
  title?: string;
  children: ComponentChildren;
  /** Set this on a card with no controls of its own, so that keys and gamepads can still scroll to it. */
  focusable?: boolean;
  class?: string;
}

export function Card({ title, children, focusable, ...rest }: CardProps): JSX.Element {
  return (
    <section class={`card ${rest.class ?? ''}`} tabIndex={focusable ? 0 : undefined}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}
