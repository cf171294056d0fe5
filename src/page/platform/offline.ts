// Keeps a copy of the game for offline use, and moves to a new version by itself once that would interrupt nothing.
import { registerSW } from 'virtual:pwa-register';
import { computed, effect, signal } from '@preact/signals';
import { isMenuOpen } from './navigation/layers';
import { currentVisit } from './navigation/route-stack';
import type { Route } from './navigation/routes';
import { task } from './notices';

/** Each tab that is in use shares this lock, so a tab that gets it alone knows that no other is in use. */
const IN_USE = 'lose-your-marble.in-use';
/** A reload shows these screens again as they were, or better. */
const AT_REST: Route['name'][] = ['title', 'problem'];
/** A reload loses nothing on these screens but the player's place, so it may happen while they are out of sight. */
const MENUS: Route['name'][] = [
  'setup',
  'replays',
  'campaign',
  'practice',
  'learn',
  'help',
  'progress',
  'settings',
  'friend',
  'lab',
];

/**
 * If a page fetches a file just as the new version takes over, Chromium restarts the old one and puts the change off for
 * up to five minutes. A screen that has just opened is still fetching, so it is given this long to finish.
 */
const SETTLE_MS = 1500;

/** Whether a new version has been downloaded, and has not taken over yet. */
export const updateWaiting = signal(false);
/** Whether a new version has taken over, so that this page's own files may be gone. */
const outdated = signal(false);
/** Whether this tab has been out of use, and has fetched nothing, for SETTLE_MS. */
const settled = signal(false);
const hidden = signal(document.hidden);
/** Set this while a screen that is usually in use has nothing to lose, such as a room of another version. */
export const awaitsUpdate = signal(false);

const inUse = computed(() => {
  const { name } = currentVisit.value.route;
  const atRest = awaitsUpdate.value || AT_REST.includes(name) || (hidden.value && MENUS.includes(name));
  return !atRest || task.value !== null || isMenuOpen();
});

/** Holds the lock, or waits for it, until the returned function is called. `onHeld` runs once it is held. */
function hold(mode: LockMode, onHeld?: () => void): () => void {
  const stop = new AbortController();
  const stopped = new Promise((resolve) => stop.signal.addEventListener('abort', resolve));
  const whileHeld = (): unknown => (onHeld ? onHeld() : stopped);
  // Like the offline copy itself, locks do not exist on a page that is served over plain HTTP.
  navigator.locks?.request(IN_USE, { mode, signal: stop.signal }, whileHeld).catch(() => undefined);
  return () => stop.abort();
}

/** Call this as the page starts, so that another tab cannot update the game while this one is in use. */
export function guardAgainstUpdates(): void {
  document.addEventListener('visibilitychange', () => {
    hidden.value = document.hidden;
  });
  let timer: number | undefined;
  const unsettle = (): void => {
    clearTimeout(timer);
    settled.value = false;
    timer = window.setTimeout(() => {
      settled.value = !inUse.peek();
    }, SETTLE_MS);
  };
  inUse.subscribe(unsettle);
  new PerformanceObserver(unsettle).observe({ type: 'resource' });
  effect(() => (settled.value ? undefined : hold('shared')));
}

export function keepForOffline(): void {
  const takeOver = registerSW({
    onNeedRefresh() {
      updateWaiting.value = true;
      navigator.serviceWorker.addEventListener('controllerchange', () => {
        outdated.value = true;
      });
    },
    // By default every tab would reload at once, whatever it was doing.
    onNeedReload: () => undefined,
    onRegisteredSW(_url, registration) {
      // The browser looks for an update when a page loads, but not when a link changes only the URL's fragment.
      effect(() => {
        if (currentVisit.value.route.name === 'problem' || awaitsUpdate.value)
          registration?.update().catch(() => undefined);
      });
    },
  });
  effect(() => (settled.value && updateWaiting.value ? hold('exclusive', () => void takeOver()) : undefined));
  effect(() => {
    if (outdated.value && !inUse.value) location.reload();
  });
}
