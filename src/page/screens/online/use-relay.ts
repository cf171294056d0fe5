import { useEffect, useState } from 'preact/hooks';
import { findRelay, type RelayAddress } from './relay';

/** Null if there is none. */
export function useRelay(): RelayAddress | null | 'looking' {
  const [relay, setRelay] = useState<RelayAddress | null | 'looking'>('looking');
  useEffect(() => void findRelay().then(setRelay), []);
  return relay;
}
