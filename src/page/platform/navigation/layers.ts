// What lies on top: the screen, or a dialog above it. That layer gets the menu keys, and says what going back does.
import { signal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLatest } from '../use-latest';

export interface BackActions {
  /** What Escape and the gamepad's B do, and also the browser's Back unless that has an action of its own. */
  onBack?(): void;
  onBrowserBack?(): void;
}

/** The actions are held in refs, so that they are always those of the latest render. */
interface Layer {
  actions: { current: BackActions };
}

interface DialogLayer extends Layer {
  element: RefObject<HTMLDialogElement | null>;
}

let screen: Layer | null = null;
const dialogs = signal<readonly DialogLayer[]>([]);

/** Every menu over a screen is a dialog, so this is the one place that says whether a menu is open. */
export const isMenuOpen = (): boolean => dialogs.value.length > 0;

export const topDialog = (): HTMLDialogElement | null => dialogs.value.at(-1)?.element.current ?? null;

export const topActions = (): BackActions => (dialogs.peek().at(-1) ?? screen)?.actions.current ?? {};

export function runBrowserBack(): void {
  const { onBack, onBrowserBack = onBack } = topActions();
  onBrowserBack?.();
}

/** Says what going back does on the calling screen, while no dialog is open. */
export function useScreenLayer(actions: BackActions): void {
  const layer = { actions: useLatest(actions) };
  useLayoutEffect(() => {
    screen = layer;
    return () => {
      if (screen === layer) screen = null;
    };
  }, []);
}

/** Puts the calling dialog on top for as long as it is open. */
export function useDialogLayer(element: DialogLayer['element'], isOpen: boolean, actions: BackActions): void {
  const layer = { element, actions: useLatest(actions) };
  useLayoutEffect(() => {
    if (!isOpen) return;
    dialogs.value = [...dialogs.peek(), layer];
    return () => {
      dialogs.value = dialogs.peek().filter((other) => other !== layer);
    };
  }, [isOpen]);
}
