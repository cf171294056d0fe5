import { useEffect, useState } from 'preact/hooks';
import { findRelay, type RelayAddress } from './relay';

/** The page's relay. It is 'looking' until the answer is known, and null if there is no relay. */
export function useRelay(): RelayAddress | null | 'looking' {
  const [relay, setRelay] = useState<RelayAddress | null | 'looking'>('looking');
  useEffect(() => void findRelay().then(setRelay), []);
  return relay;
}
