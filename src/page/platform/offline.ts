import { registerSW } from 'virtual:pwa-register';
import { signal } from '@preact/signals';

/** Whether a new version has been downloaded. It takes over only once every tab is closed, so never during a match. */
export const updateWaiting = signal(false);

export function keepForOffline(): void {
  registerSW({
    onNeedRefresh() {
      updateWaiting.value = true;
    },
  });
}
