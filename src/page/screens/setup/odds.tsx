// The player's chances in the match being set up.
import { computed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Bot } from '../../../core/match/settings';
import { whyUnmeasured } from '../../../core/rating/clear-time';
import { chanceAgainst, roundDelay, type Skill } from '../../../core/rating/scale';
import { describeChance } from '../../../core/rating/words';
import { ratingFor } from '../../platform/storage/logs';
import { draft, opponentSeat } from './draft';

/** The player's skill, or a sentence on why no chance can be given. It is null unless one person plays a bot. */
const basis = computed((): Skill | string | null => {
  const { specials, ruleset } = draft.value;
  if (opponentSeat.value === null) return null;
  if (specials.flat().length > 0)
    return 'Your chance is not known with special marbles, and such rounds do not move your even delay.';
  return ratingFor(ruleset) ?? 'Your chance of winning shows here once a round has told the game your level.';
});

/** The player's skill, or null where it gives no chance of winning for this match. */
export const playerSkill = computed(() => (typeof basis.value === 'string' ? null : basis.value));

export const chanceText = (opponent: Bot): string | null =>
  playerSkill.value && whyUnmeasured(opponent, draft.value.depth) === null
    ? describeChance(chanceAgainst(playerSkill.value, opponent))
    : null;

export function Odds({ opponent }: { opponent: Bot }): JSX.Element | null {
  const known = basis.value;
  if (known === null) return null;
  const unmeasured = whyUnmeasured(opponent, draft.value.depth);
  if (unmeasured !== null) return <p class="caption">Your chance is not known with {unmeasured}.</p>;
  if (typeof known === 'string') return <p class="caption">{known}</p>;
  return (
    <div>
      <p role="status">
        Your chance in a round: <strong class="accent">{chanceText(opponent)}</strong>
      </p>
      <p class="caption">
        At <span class="good">▲ {roundDelay(known.evenMs)} ms</span>, Paper A* with no pause is level with
        you.
      </p>
    </div>
  );
}
