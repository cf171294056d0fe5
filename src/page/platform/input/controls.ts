// One stream of presses and releases from the keyboard and every gamepad.
export interface ControlEvent {
  /** See bindings.ts. */
  code: string;
  /** "held" is the device's own auto-repeat. */
  type: 'down' | 'held' | 'up';
  /** The gamepad's place, from 0; null for the keyboard. */
  pad: number | null;
}

export interface ControlListener {
  /** Returns true to take the event, which then goes no further. */
  control(event: ControlEvent): boolean;
  /** Focus was lost, the tab was hidden or a gamepad was unplugged: no control is held any more. */
  interrupted?(): void;
}

/** These stay the browser's, even in a round. */
export const isBrowserKey = (code: string): boolean => /^(Tab|F\d+|Browser|Media|Audio)/.test(code);

let listeners: ControlListener[] = [];

/** The newest listener hears first. Returns the function that removes it. */
export function listenToControls(listener: ControlListener): () => void {
  listeners = [listener, ...listeners];
  return () => {
    listeners = listeners.filter((other) => other !== listener);
  };
}

export const emitControl = (event: ControlEvent): boolean =>
  listeners.some((listener) => listener.control(event));

export function interruptControls(): void {
  for (const listener of listeners) listener.interrupted?.();
}
