import { signal } from '@preact/signals';

/** A new version is downloaded. It takes over only when no tab is open, so it never interrupts a match. */
export const updateWaiting = signal(false);

export async function keepForOffline(): Promise<void> {
  // Without a service worker (plain HTTP, blocked storage) the game still plays, but only online.
  const registration = await navigator.serviceWorker?.register('./sw.js').catch(() => undefined);
  if (registration === undefined) return;
  const check = (): void => {
    updateWaiting.value = registration.waiting !== null && navigator.serviceWorker.controller !== null;
  };
  registration.addEventListener('updatefound', () =>
    registration.installing?.addEventListener('statechange', check),
  );
  check();
}
