import type { JSX } from 'preact';
import { clamp } from '../../core/common/range';
import { HUMAN } from '../../core/match/settings';
import { intervalOf, type Skill } from '../../core/rating/scale';
import { placeOnLadder, RUNGS } from '../../core/rating/words';
import { Face } from './face';
import './ladder-scale.css';

const MARGIN = 1.35;
const [WEAKEST_MS, STRONGEST_MS] = [RUNGS[0].evenMs * MARGIN, RUNGS[RUNGS.length - 1].evenMs / MARGIN];

/**
 * Where an even delay lies on the ladder's scale, from 0 (weakest) to 1 (strongest). The scale is logarithmic, because
 * halving the delay matters equally everywhere.
 */
export const heightOf = (evenMs: number, weakestMs = WEAKEST_MS): number =>
  clamp(Math.log(evenMs / weakestMs) / Math.log(STRONGEST_MS / weakestMs), { min: 0, max: 1 });

/** The even delay for the weak end of a scale that has space for all of these delays. */
export const weakestAmong = (delays: readonly number[]): number =>
  delays.reduce((weakest, evenMs) => Math.max(weakest, evenMs * 1.1), WEAKEST_MS);

/** Shows the player's face among those of the ladder's bots. It slides there from the player's earlier rating. */
export function LadderScale({ before, now }: { before: Skill | null; now: Skill }): JSX.Element {
  const [strongest, weakest] = intervalOf(now).map((end) => heightOf(end));
  const you = { '--at': heightOf(now.evenMs), '--was': heightOf((before ?? now).evenMs) };
  return (
    <div class="ladder-scale" role="img" aria-label={`You stand ${placeOnLadder(now)}`}>
      <span class="likely" style={{ '--at': weakest, '--to': strongest }} />
      {RUNGS.map(({ level, evenMs }) => (
        <span key={level.name} class="rung" style={{ '--at': heightOf(evenMs) }}>
          <Face player={level} />
        </span>
      ))}
      <span class="you" style={you}>
        <Face player={HUMAN} />
      </span>
    </div>
  );
}
