import { registerSW } from 'virtual:pwa-register';
import { signal } from '@preact/signals';

/** A new version has been downloaded. It takes over only when no tab is open, so it never interrupts a match. */
export const updateWaiting = signal(false);

export function keepForOffline(): void {
  registerSW({
    onNeedRefresh() {
      updateWaiting.value = true;
    },
  });
}
