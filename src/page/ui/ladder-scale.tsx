import type { JSX } from 'preact';
import { clamp } from '../../core/common/range';
import { HUMAN } from '../../core/match/settings';
import { intervalOf, type Skill } from '../../core/rating/scale';
import { placeOnLadder, rungsUnder } from '../../core/rating/words';
import type { Ruleset } from '../../core/rules/ruleset';
import { Face } from './face';
import './ladder-scale.css';

const MARGIN = 1.35;

/**
 * Makes the function that says where an even delay lies on the ladder's scale, from 0 (weakest) to 1 (strongest). The
 * scale is logarithmic, because halving the delay matters equally everywhere. Its weak end has space for all `delays`.
 */
export function scaleFor(ruleset: Ruleset, delays: readonly number[] = []): (evenMs: number) => number {
  const rungs = rungsUnder(ruleset);
  const strongestMs = rungs[rungs.length - 1].evenMs / MARGIN;
  const weakestMs = delays.reduce(
    (weakest, evenMs) => Math.max(weakest, evenMs * 1.1),
    rungs[0].evenMs * MARGIN,
  );
  return (evenMs) =>
    clamp(Math.log(evenMs / weakestMs) / Math.log(strongestMs / weakestMs), { min: 0, max: 1 });
}

/** Shows the player's face among those of the ladder's bots. It slides there from the player's earlier rating. */
export function LadderScale({ before, now }: { before: Skill | null; now: Skill }): JSX.Element {
  const heightOf = scaleFor(now.ruleset);
  const [strongest, weakest] = intervalOf(now).map((end) => heightOf(end));
  const you = { '--at': heightOf(now.evenMs), '--was': heightOf((before ?? now).evenMs) };
  return (
    <div class="ladder-scale" role="img" aria-label={`You stand ${placeOnLadder(now)}`}>
      <span class="likely" style={{ '--at': weakest, '--to': strongest }} />
      {rungsUnder(now.ruleset).map(({ level, evenMs }) => (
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
