// One stream of presses and releases from the keyboard and every gamepad.
export interface ControlEvent {
  /** The control's code, as bindings.ts describes. */
  code: string;
  /** "held" is an auto-repeat of a control that is still down. */
  type: 'down' | 'held' | 'up';
  /** Which gamepad it came from, counted from 0, or null for the keyboard. */
  pad: number | null;
}

export interface ControlListener {
  /** Returns true to take the event, which then goes no further. */
  control(event: ControlEvent): boolean;
  /** Called when focus is lost, the tab is hidden or a gamepad is unplugged. No control counts as held after that. */
  interrupted?(): void;
}

/** Whether this key is always left to the browser, even during a round. */
export const isBrowserKey = (code: string): boolean => /^(Tab|F\d+|Browser|Media|Audio)/.test(code);

let listeners: ControlListener[] = [];

/** Adds a listener, which gets each event before the older ones do. Returns the function that removes it. */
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
