import { useLayoutEffect } from 'preact/hooks';
import type { Scenery } from '../../core/campaign/campaign';

/** Sets the scenery behind the page while the calling component is shown. */
export function useBackdrop(place: Scenery): void {
  useLayoutEffect(() => {
    document.body.dataset.place = place;
    return () => {
      document.body.dataset.place = '';
    };
  }, [place]);
}
