import { useLayoutEffect } from 'preact/hooks';
import { amendVisit, currentVisit } from './route-stack';

/** Safari throws an error after 100 changes of address in ten seconds, which a dragged slider could reach. */
const SETTLE_MS = 110;

/** Keeps the address bar on a fragment for as long as the calling screen is shown. */
export function useFragment(fragment: string): void {
  useLayoutEffect(() => {
    const visit = currentVisit.peek();
    const timer = setTimeout(() => amendVisit(visit, { address: fragment }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [fragment]);
}
