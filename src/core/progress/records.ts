// What a match adds to the player's progress, as listeners to its flow.

import { afterWin, type CampaignStage, furtherOf } from '../campaign/campaign';
import type { Progress } from '../formats/formats';
import type { Flow, FlowListener } from '../match/flow';
import { isUnchanged } from '../match/pace';
import { type Bot, formatPlayer } from '../match/settings';
import type { Ruleset } from '../rules/ruleset';
import { highestOf } from './merge';
import type { ProgressStore } from './store';

/**
 * The name that results against a bot are kept under. With its usual settings that is the bot's plain name. At any
 * other pace or tuning it counts as a different opponent.
 */
const recordName = (opponent: Bot, ruleset: Ruleset): string =>
  isUnchanged(opponent, ruleset) ? opponent.name : formatPlayer(opponent);

/** Results against any opponent that adapts to the player are kept under this one name. */
export const EVEN_OPPONENT = 'even';

/** A listener that records the result of a match between a person and a bot. `id` is the id of its saved replay. */
export const countingResults = (flow: Flow, id: string, store: ProgressStore): FlowListener => ({
  decided({ winner, noRecord }) {
    const [seat] = flow.bots;
    const { players, ruleset } = flow.match.settings;
    const player = players[seat];
    if (noRecord !== null || flow.humans.length !== 1 || player?.kind !== 'bot') return;
    // An opponent whose pace was planned to change is neither one bot nor the even opponent, so it has no row of results.
    if ((flow.match.record().opponents?.length ?? 0) > 1) return;
    const outcome = winner === null ? 'drawn' : winner === seat ? 'lost' : 'won';
    const opponent = flow.state.adapting ? EVEN_OPPONENT : recordName(player, ruleset);
    store.log({ matches: { [id]: { opponent, outcome, ruleset } } });
  },
});

type Results = Pick<Progress, 'won' | 'lost' | 'drawn'>;

/** How many matches of one rule set were won, lost and drawn against each opponent, indexed by the opponent's name. */
export function resultsOf({ won, lost, drawn, matches }: Progress, ruleset: Ruleset): Results {
  // The plain counts are older than the log of matches, and than the Quick rules.
  const results: Results =
    ruleset === 'classic'
      ? { won: { ...won }, lost: { ...lost }, drawn: { ...drawn } }
      : { won: {}, lost: {}, drawn: {} };
  for (const { opponent, outcome } of Object.values(matches).filter((match) => match.ruleset === ruleset))
    results[outcome][opponent] = (results[outcome][opponent] ?? 0) + 1;
  return results;
}

/** A listener that keeps the best scores in timed and endless practice, and calls `onBest` for a new best. */
export const keepingBests = (
  { match, humans }: Flow,
  store: ProgressStore,
  onBest: () => void,
): FlowListener => ({
  decided({ noRecord }) {
    const { goal, sides, tick } = match.live.round;
    if (noRecord !== null || humans.length === 0 || (goal.kind !== 'timed' && goal.kind !== 'endless'))
      return;
    const score = goal.kind === 'timed' ? sides[0].sent : tick;
    store.update(({ bests }) => {
      if (score > (bests[goal.kind] ?? 0)) onBest();
      return { bests: highestOf(bests, { [goal.kind]: score }) };
    });
  },
});

/** A listener that notes a campaign match as under way, and advances on a win. `id` is the id of its saved replay. */
export function advancingCampaign(
  { match }: Flow,
  { difficulty, state }: CampaignStage,
  id: string,
  store: ProgressStore,
): FlowListener {
  let noted = false;
  return {
    // This waits for the first tick, not for "Go!". A match with no ticks is not saved, so it must not displace a match
    // that is.
    played() {
      if (noted || match.live.round.tick === 0) return;
      noted = true;
      store.update(({ underWay }) => ({ underWay: { ...underWay, [difficulty]: id } }));
    },
    decided({ winner }) {
      if (winner !== 0) return;
      // Another tab may have gone further meanwhile.
      store.update(({ campaigns }) => ({
        campaigns: { ...campaigns, [difficulty]: furtherOf(campaigns[difficulty], afterWin(state)) },
      }));
    },
  };
}
