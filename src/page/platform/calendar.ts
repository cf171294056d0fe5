// Dates are UTC, so that they are the same everywhere in the world at any one moment.
import { useEffect, useState } from 'preact/hooks';
import type { Dated } from '../../core/progress/daily';

export const utcDate = (at: number = Date.now()): string => new Date(at).toISOString().slice(0, 10);

export const dated = (at: number = Date.now()): Dated => ({ date: utcDate(at), at });

/**
 * Today's UTC date. It is checked every second, because a single timer set for midnight stops while a device sleeps.
 */
export function useToday(): string {
  const [date, setDate] = useState(utcDate());
  useEffect(() => {
    const timer = setInterval(() => setDate(utcDate()), 1000);
    return () => clearInterval(timer);
  }, []);
  return date;
}
