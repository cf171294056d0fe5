import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { routeControl } from '../../platform/input/command-router';
import { listenToControls } from '../../platform/input/controls';
import { mountScene } from '../../scene/load';
import type { Session } from './session';
import { publish } from './snapshot';

/**
 * Runs a session for as long as the calling screen is shown: the scene draws it, the controls reach it, and
 * `window.marbles` reports it. The returned ref goes on an element that holds the boards' slots.
 */
export function useSession<Root extends HTMLElement>(session: Session): RefObject<Root | null> {
  const root = useRef<Root>(null);
  useLayoutEffect(() => {
    const stops = [
      publish(session),
      mountScene(session, root.current),
      listenToControls({
        control: (event) => routeControl(session, event),
        interrupted: () => session.interrupted(),
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, [session]);
  return root;
}
