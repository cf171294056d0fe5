import type { JSX } from 'preact';
import { formulaOf } from '../../../core/ai/tuning';
import type { Player } from '../../../core/match/settings';

/** A bot's heuristic, if it is not the paper's own. A long one is cut short, and its tooltip has the whole. */
export function SeatFormula({ player }: { player: Player }): JSX.Element | null {
  const formula = player.kind === 'bot' ? formulaOf(player) : undefined;
  if (formula === undefined) return null;
  return (
    <div class="seat-formula" title={`h = ${formula}`} translate={false}>
      h = {formula}
    </div>
  );
}
