import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { type BackActions, topDialog, useDialogLayer } from '../platform/navigation/layers';
import { Button } from './button';
import { NoticeList } from './notice-list';
import { focusFirst } from './screen';
import './dialog.css';

interface DialogProps extends BackActions {
  /** This is required, because a phone's back gesture can close any dialog, and its owner must hear of that. */
  onBack(): void;
  title: string;
  children: ComponentChildren;
  /** A picture to show with the title. */
  art?: ComponentChildren;
  /** While this is false the dialog is built but not shown, so that it can later open without delay. */
  isOpen?: boolean;
  class?: string;
}

/** A modal dialog, which by default is open for as long as it is rendered. */
export function Dialog(props: DialogProps): JSX.Element {
  const { title, children, art, isOpen = true, onBack, onBrowserBack } = props;
  const [dialogId, titleId] = [useId(), useId()];
  const dialog = useRef<HTMLDialogElement>(null);
  useDialogLayer(dialog, isOpen, { onBack, onBrowserBack });
  useLayoutEffect(() => {
    if (!isOpen) return;
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>('[data-first]')?.focus();
    return () => {
      element?.close();
      // The button that opened the dialog may no longer exist, in which case the focus needs somewhere to go.
      setTimeout(() => document.activeElement === document.body && focusFirst(document));
    };
  }, [isOpen]);

  return (
    <dialog
      ref={dialog}
      id={dialogId}
      class={`dialog ${props.class ?? ''}`}
      aria-labelledby={titleId}
      onCancel={() => onBack()}
    >
      <div class="dialog-head">
        {art}
        <h2 id={titleId}>{title}</h2>
      </div>
      {children}
      {topDialog()?.id === dialogId && <NoticeList />}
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
    <Dialog title={title} onBack={onClose}>
      <p>{children}</p>
      <div class="row">
        <Button onClick={confirm}>{action}</Button>
        <Button class="primary" first onClick={onClose}>
          Cancel
        </Button>
      </div>
    </Dialog>
  );
}
