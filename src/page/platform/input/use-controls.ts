import { useLayoutEffect } from 'preact/hooks';
import { isMenuOpen } from '../navigation/layers';
import { useLatest } from '../use-latest';
import { type ControlEvent, listenToControls } from './controls';

/** Passes each press to `handler` before the menus get it, unless a dialog is open. Returning true takes the press. */
export function useControls(handler: (event: ControlEvent) => boolean): void {
  const latest = useLatest(handler);
  useLayoutEffect(
    () =>
      listenToControls({
        control: (event) => event.type !== 'up' && !isMenuOpen() && latest.current(event),
      }),
    [],
  );
}
