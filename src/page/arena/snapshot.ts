// window.marbles: the page's interface for other programs.
import { outcomeOf, type SeatNumber } from '../../core/match/record';
import { formatBoard } from '../../core/rules/notation';
import type { Show } from '../scene/show';

export interface Snapshot {
  tick: number;
  boards: string[];
  winner: SeatNumber | null;
  over: boolean;
  hash: string;
}

let showing: Show | null = null;

/** Returns the function that withdraws the show again. */
export function publish(show: Show): () => void {
  showing = show;
  return () => {
    if (showing === show) showing = null;
  };
}

function snapshot(): Snapshot | null {
  if (showing === null) return null;
  const { ticks, winner, over, hash } = outcomeOf(showing.round);
  return {
    tick: ticks,
    boards: showing.round.sides.map(({ board }) => formatBoard(board)),
    winner,
    over,
    hash,
  };
}

export function exposeSnapshot(): void {
  Object.defineProperty(window, 'marbles', { value: Object.freeze({ snapshot }) });
}
