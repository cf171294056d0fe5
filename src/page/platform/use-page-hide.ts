import { useLayoutEffect } from 'preact/hooks';

/** Calls `keep` whenever the screen may be about to go: when it unmounts, or the page closes or changes visibility. */
export function usePageHide(keep: () => void): void {
  useLayoutEffect(() => {
    addEventListener('pagehide', keep);
    // A phone may discard a hidden page with no further event.
    document.addEventListener('visibilitychange', keep);
    return () => {
      removeEventListener('pagehide', keep);
      document.removeEventListener('visibilitychange', keep);
      keep();
    };
  }, []);
}
