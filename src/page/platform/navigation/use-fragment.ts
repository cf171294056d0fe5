import { useLayoutEffect } from 'preact/hooks';
import { amendVisit, currentVisit } from './route-stack';
import type { Route } from './routes';

/** Safari throws an error after 100 changes of address in ten seconds, which a dragged slider could reach. */
const SETTLE_MS = 110;

/**
 * Keeps the address bar on a fragment for as long as the calling screen is shown. If `route` is given, the screen opens on
 * it when the player comes back from another.
 */
export function useFragment(fragment: string, route?: Route): void {
  useLayoutEffect(() => {
    const visit = currentVisit.peek();
    if (route !== undefined) visit.route = route;
    const timer = setTimeout(() => amendVisit(visit, { address: fragment }), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [fragment]);
}
