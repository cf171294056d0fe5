// Asks the browser for persistent storage, without which it may delete the site's data. A page served over plain HTTP
// has no way to ask.
import { signal } from '@preact/signals';

export const persistent = signal(false);

export async function checkPersistence(): Promise<void> {
  persistent.value = (await navigator.storage?.persisted().catch(() => false)) ?? false;
}

export async function askToPersist(): Promise<boolean> {
  persistent.value = (await navigator.storage?.persist().catch(() => false)) ?? false;
  return persistent.value;
}

let asked = false;

/**
 * Asks for persistent storage, once for each page load. Call it when the player has just made something worth keeping,
 * and never during a round, because Firefox shows a prompt.
 */
export function persistOnce(): void {
  if (!asked) void askToPersist();
  asked = true;
}
