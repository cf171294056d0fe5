import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { go } from '../navigation';
import { Button } from './button';

/** Moves the focus into a new screen, so that keys, gamepads and screen readers all start there. */
export function useFirstFocus<Root extends HTMLElement>(title: string): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    document.title = title === '' ? 'Lose Your Marble' : `${title} · Lose Your Marble`;
    const first =
      root.current?.querySelector<HTMLElement>('[data-first]') ?? root.current?.querySelector('h1');
    first?.focus({ preventScroll: true });
  }, [title]);
  return root;
}

interface ScreenProps {
  title: string;
  children: ComponentChildren;
  /** Beside the title. */
  actions?: ComponentChildren;
  /** Goes to the title if left out. */
  onBack?(): void;
  class?: string;
}

/** The frame of every menu screen. */
export function Screen({ title, children, actions, onBack, ...rest }: ScreenProps): JSX.Element {
  return (
    <main class={`screen ${rest.class ?? ''}`} ref={useFirstFocus<HTMLElement>(title)}>
      <div class="sheet">
        <header class="screen-header">
          <Button icon="back" label="Back" back onClick={onBack ?? (() => go({ name: 'title' }))} />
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
  /** For a card with no controls of its own, so that keys and gamepads can still scroll to it. */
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

interface DialogProps {
  title: string;
  children: ComponentChildren;
  /** Above the title. */
  art?: ComponentChildren;
  class?: string;
}

/** A modal dialog for as long as it is rendered. One of its buttons should have `back`. */
export function Dialog({ title, children, art, ...rest }: DialogProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => element?.close();
  }, []);
  // A phone's back gesture closes a dialog without a key press.
  const leave = (): void => dialog.current?.querySelector<HTMLElement>('[data-back]')?.click();
  return (
    <dialog ref={dialog} class={`dialog ${rest.class ?? ''}`} aria-labelledby={id} onCancel={leave}>
      <div class="dialog-head">
        {art}
        <h2 id={id}>{title}</h2>
      </div>
      {children}
    </dialog>
  );
}
