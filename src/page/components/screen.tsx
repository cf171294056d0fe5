import { signal } from '@preact/signals';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { go } from '../shell/navigation';
import { Button } from './button';
import { NoticeList } from './notice-list';

function focusFirst(root: ParentNode): void {
  (root.querySelector<HTMLElement>('[data-first]') ?? root.querySelector('h1'))?.focus({
    preventScroll: true,
  });
}

/** Moves the focus into a new screen, so that keys, gamepads and screen readers all start there. */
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

/** Their ids, the topmost last. */
export const openDialogs = signal<readonly string[]>([]);

/** A modal dialog for as long as it is rendered. One of its buttons should have `back`. */
export function Dialog({ title, children, art, ...rest }: DialogProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    openDialogs.value = [...openDialogs.peek(), id];
    element?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      element?.close();
      openDialogs.value = openDialogs.peek().filter((other) => other !== id);
      // The button that opened it may have gone with what it did.
      setTimeout(() => document.activeElement === document.body && focusFirst(document));
    };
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
      {openDialogs.value.at(-1) === id && <NoticeList />}
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  action: string;
  children: ComponentChildren;
  onConfirm(): void;
  onClose(): void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, action, children, onConfirm, onClose }: ConfirmProps): JSX.Element {
  const confirm = (): void => {
    onClose();
    onConfirm();
  };
  return (
    <Dialog title={title}>
      <p>{children}</p>
      <div class="row">
        <Button onClick={confirm}>{action}</Button>
        <Button class="primary" back first onClick={onClose}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}
