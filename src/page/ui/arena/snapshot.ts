// Defines `window.marbles`, through which other programs can read the state of the round on screen.
import { outcomeOf, type SeatNumber } from '../../../core/match/record';
import { formatBoard } from '../../../core/rules/notation';
import type { Session } from './session';

interface Snapshot {
  tick: number;
  boards: string[];
  winner: SeatNumber | null;
  over: boolean;
  hash: string;
  ghost: string | null;
}

let showing: Session | null = null;

/** Makes `window.marbles` report this session, and returns the function that stops that. */
export function publish(session: Session): () => void {
  showing = session;
  return () => {
    if (showing === session) showing = null;
  };
}

function snapshot(): Snapshot | null {
  if (showing === null) return null;
  const { winner, over, hash } = outcomeOf(showing.confirmed);
  // Online, the player's own board may have been predicted past the round's end, so a finished round uses the confirmed
  // boards.
  const { tick, sides } = over ? showing.confirmed : showing.round;
  const ghost = showing.ghostBoard && formatBoard(showing.ghostBoard);
  return { tick, boards: sides.map(({ board }) => formatBoard(board)), winner, over, hash, ghost };
}

export function exposeSnapshot(): void {
  Object.defineProperty(window, 'marbles', { value: Object.freeze({ snapshot }) });
}
