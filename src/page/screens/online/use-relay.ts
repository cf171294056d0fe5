import { useEffect, useState } from 'preact/hooks';
import { findRelay, type Relay } from './relay';

/** Null if there is none. */
export function useRelay(): Relay | null | 'looking' {
  const [relay, setRelay] = useState<Relay | null | 'looking'>('looking');
  useEffect(() => void findRelay().then(setRelay), []);
  return relay;
}
