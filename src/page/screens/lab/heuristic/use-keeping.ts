import { useEffect } from 'preact/hooks';
import type { BoardFigures } from '../../../../core/sweep/findings';
import { useLatest } from '../../../platform/use-latest';
import { keepFormula } from '../saved';

/** A score that has been on show for this long has been read, so its formula was meant. */
const READING_MS = 2000;

/**
 * Keeps each formula that is scored, but not the halves of one that were scored while it was being typed. `text` is the
 * formula in the box, or null if that holds none, and `figures` is its score once that has arrived.
 */
export function useKeeping(text: string | null, figures: BoardFigures | null): void {
  const box = useLatest(text);
  useEffect(() => {
    if (text === null || figures === null) return;
    let isKept = false;
    const keep = (): void => {
      if (!isKept) keepFormula(text, figures);
      isKept = true;
    };
    const timer = setTimeout(keep, READING_MS);
    return () => {
      clearTimeout(timer);
      const next = box.current;
      const isTypedOn = next === null || (next !== text && (next.startsWith(text) || text.startsWith(next)));
      if (!isTypedOn) keep();
    };
  }, [text, figures]);
}
