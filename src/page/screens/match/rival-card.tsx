// The player's rank and next rival, as the title, the result and Progress show them.
import type { JSX } from 'preact';
import { LEVELS } from '../../../core/ai/roster';
import { bot, playerTitle } from '../../../core/match/settings';
import { describeRank, nextRival } from '../../../core/progress/rank';
import { describeChance } from '../../../core/rating/words';
import type { Ruleset } from '../../../core/rules/ruleset';
import { logsLoaded, rank, ratingFor } from '../../platform/storage/logs';
import { Button } from '../../ui/button';
import { Face } from '../../ui/face';
import { playRival } from './play-now';
import './rival-card.css';

export function RivalCard({ ruleset }: { ruleset: Ruleset }): JSX.Element {
  // The empty card keeps its place, so that the buttons below it do not move under a finger.
  if (!logsLoaded.value) return <div class="rival-card" />;
  const rival = nextRival(rank.value, ruleset, ratingFor(ruleset));
  if (rival === null)
    return (
      <div class="rival-card">
        <Face player={bot(LEVELS[LEVELS.length - 1].name)} mood="beaten" />
        <p>
          <strong>{describeRank(rank.value)}</strong>
          <span class="caption">You have beaten the strongest rival.</span>
        </p>
      </div>
    );
  const { opponent, chance, ready } = rival;
  const name = playerTitle(opponent);
  return (
    <div class={`rival-card ${ready ? 'ready' : ''}`}>
      <Face player={opponent} mood={ready ? 'worried' : 'calm'} />
      <p>
        <strong>Next rival: {name}</strong>
        {chance !== null && <span class="caption">Your chance in a round: {describeChance(chance)}</span>}
        <span class="caption">
          {rank.value === 0 && chance === null
            ? `Win the first of ${LEVELS.length} ranks.`
            : describeRank(rank.value)}
        </span>
      </p>
      <Button
        class={ready ? 'strong' : ''}
        label={`Challenge ${name}`}
        onClick={() => playRival(opponent, ruleset)}
      >
        Challenge
      </Button>
    </div>
  );
}

/** The eight rivals in a row. Those up to the player's rank are lit. */
export function RankLadder(): JSX.Element {
  return (
    <div class="rank-ladder" role="img" aria-label={describeRank(rank.value)}>
      {LEVELS.map(({ name }, index) => (
        <span key={name} class={index + 1 === rank.value ? 'held' : index < rank.value ? '' : 'ahead'}>
          <Face player={bot(name)} mood={index + 1 === rank.value ? 'beaten' : 'calm'} />
        </span>
      ))}
    </div>
  );
}
