// window.marbles: the page's interface for other programs.
import { outcomeOf, type SeatNumber } from '../../../core/match/record';
import { formatBoard } from '../../../core/rules/notation';
import type { Session } from './session';

interface Snapshot {
  tick: number;
  boards: string[];
  winner: SeatNumber | null;
  over: boolean;
  hash: string;
}

let showing: Session | null = null;

/** Returns the function that withdraws the session again. */
export function publish(session: Session): () => void {
  showing = session;
  return () => {
    if (showing === session) showing = null;
  };
}

function snapshot(): Snapshot | null {
  if (showing === null) return null;
  const { winner, over, hash } = outcomeOf(showing.confirmed);
  // Online, a board may have run on past the round's end, and that is no part of the round.
  const { tick, sides } = over ? showing.confirmed : showing.round;
  return { tick, boards: sides.map(({ board }) => formatBoard(board)), winner, over, hash };
}

export function exposeSnapshot(): void {
  Object.defineProperty(window, 'marbles', { value: Object.freeze({ snapshot }) });
}
