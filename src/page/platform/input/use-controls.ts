import { useLayoutEffect, useRef } from 'preact/hooks';
import { isMenuOpen } from '../navigation/layers';
import { type ControlEvent, listenToControls } from './controls';

/** Passes each press to `handler` before the menus get it, unless a dialog is open. Returning true takes the press. */
export function useControls(handler: (event: ControlEvent) => boolean): void {
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(
    () =>
      listenToControls({
        control: (event) => event.type !== 'up' && !isMenuOpen() && latest.current(event),
      }),
    [],
  );
}
