import { useLayoutEffect } from 'preact/hooks';
import { current, holdHistory } from './navigation';

/** Safari throws past 100 changes of address in ten seconds. */
const SETTLE_MS = 110;

/** Keeps the address on a fragment for as long as the calling screen is shown. */
export function useFragment(fragment: string): void {
  useLayoutEffect(() => {
    let timer: number;
    const show = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(
        () => history.replaceState(history.state, '', location.pathname + fragment),
        SETTLE_MS,
      );
    };
    show();
    // The browser's Back takes the fragment away, and may only open a dialog.
    addEventListener('popstate', show);
    return () => {
      clearTimeout(timer);
      removeEventListener('popstate', show);
    };
  }, [fragment]);
  useLayoutEffect(() => {
    const { visit } = current.peek();
    // A new visit has its own address by now.
    return () => void (current.peek().visit === visit && holdHistory());
  }, []);
}
