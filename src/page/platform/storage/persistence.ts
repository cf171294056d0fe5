// Unless it has agreed to keep a site's data, a browser may delete it. On plain HTTP there is no way to ask.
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

/** For when the player has just made something worth keeping. Firefox puts the question to them, so never in a round. */
export function persistOnce(): void {
  if (!asked) void askToPersist();
  asked = true;
}
