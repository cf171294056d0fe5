import { useLayoutEffect } from 'preact/hooks';

/** Calls `keep` whenever the calling screen may be about to go. */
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
