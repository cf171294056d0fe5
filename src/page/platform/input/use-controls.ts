import { useLayoutEffect, useRef } from 'preact/hooks';
import { isMenuOpen } from '../navigation/layers';
import { type ControlEvent, listenToControls } from './controls';

/** Hears each press before the menus do, except under a dialog. The handler returns true to take it. */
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
