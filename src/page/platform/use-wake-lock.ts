import { useEffect } from 'preact/hooks';

/**
 * Keeps the screen on while `wanted` is true. A device does not count a gamepad, or a wait for a friend, as use. A page
 * that is served over plain HTTP has no way to ask, and a device that is low on power may refuse.
 */
export function useWakeLock(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    const release = (): void => void lock?.then((held) => held?.release());
    // The browser takes the lock away whenever the page is hidden, so it is asked for again on each return.
    const request = (): void => {
      release();
      if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => null);
    };
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      release();
    };
  }, [wanted]);
}
