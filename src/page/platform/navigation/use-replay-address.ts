import { useEffect, useState } from 'preact/hooks';
import { formatSavedFragment } from '../../../core/address/saved-fragment';
import type { Seat } from '../../../core/rules/events';
import { replaysRevision } from '../storage/database';
import { findSavedId } from '../storage/replays';
import { currentVisit } from './route-stack';
import type { OpenReplay } from './routes';
import { useFragment } from './use-fragment';

/**
 * Keeps the address bar on the replays that a screen shows, so that a reload comes back to it. A single replay that came
 * from a link keeps that link. Others are named by their ids, once they are saved.
 */
export function useReplayAddress(replays: readonly (OpenReplay & { seat?: Seat })[], query = ''): void {
  const link = replays.length === 1 ? replays[0].link : undefined;
  const [saved, setSaved] = useState<string | null>(null);
  const findSaved = async (): Promise<void> => {
    const found = await Promise.all(
      replays.map(async ({ record, seat }) => ({ id: await findSavedId(record), seat })),
    );
    const held = found.flatMap(({ id, seat }) => (id === null ? [] : { id, seat }));
    if (held.length === replays.length) setSaved(formatSavedFragment(held));
  };
  useEffect(() => {
    // Where storage is blocked there is nothing to come back to, and the page has said so already.
    if (link === undefined && saved === null) findSaved().catch(() => undefined);
  }, [replaysRevision.value]);
  const fragment = link ?? saved;
  useFragment(fragment === null ? currentVisit.peek().address : query + fragment);
}
