import { useEffect, useState } from 'preact/hooks';
import type { Summary } from '../../../core/replay/entry';
import { replaysRevision } from '../../platform/storage/database';
import { listReplays } from '../../platform/storage/replays';

export const savedAtFormat = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** The list of saved replays, kept up to date as they change. */
export function useSavedReplays(): Summary[] | 'loading' | 'blocked' {
  const [all, setAll] = useState<Summary[] | 'loading' | 'blocked'>('loading');
  useEffect(() => void listReplays().then(setAll, () => setAll('blocked')), [replaysRevision.value]);
  return all;
}
