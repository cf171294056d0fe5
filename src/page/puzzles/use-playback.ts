import { useEffect, useMemo, useState } from 'preact/hooks';
import { type Attempt, attempt, type Frame, type Task } from '../../core/puzzles/puzzle';
import type { Board } from '../../core/rules/board';
import { playEvents } from '../audio/sounds';

/** Slower than in a match, so that the eye can follow each link. */
const LINK_MS = 650;

interface Playback {
  frame: Frame;
  outcome: Attempt['outcome'] | 'clearing';
  /** Known before the chain has played out. */
  succeeds: boolean;
}

/** The frame to show for some keys. A match plays out link by link, and has its outcome only then. */
export function usePlayback(start: Board, task: Task, keys: string): Playback {
  const played = useMemo(() => attempt(start, task, keys), [start, task, keys]);
  const [reached, setReached] = useState({ played, index: 0 });
  const index = reached.played === played ? reached.index : 0;
  const { frames, outcome } = played;
  useEffect(() => {
    if (outcome === 'open' || index === frames.length) return;
    const { run, links } = frames[index];
    if (run !== null) playEvents([{ type: 'match', seat: 0, run, link: links, sent: 0, stones: 0 }], [0]);
    const timer = setTimeout(
      () => setReached({ played, index: index + 1 }),
      run === null ? LINK_MS / 2 : LINK_MS,
    );
    return () => clearTimeout(timer);
  }, [played, index]);
  return {
    frame: frames[Math.min(index, frames.length - 1)],
    outcome: outcome === 'open' || index === frames.length ? outcome : 'clearing',
    succeeds: outcome === 'solved',
  };
}
