// What a match adds to the player's progress, as listeners to its flow.
import { findBot } from '../ai/roster';
import { afterWin, type CampaignStage, furtherOf } from '../campaign/campaign';
import type { Progress } from '../formats/formats';
import type { Flow, FlowListener } from '../match/flow';
import { type Bot, formatPlayer } from '../match/settings';
import { highestOf } from './merge';

export interface ProgressStore {
  update(change: (latest: Progress) => Partial<Progress>): void;
}

/** A bot at its own pace goes by its name. At any other it is a different opponent. */
function recordName(bot: Bot): string {
  const profile = findBot(bot.name);
  return profile?.stepMs === bot.stepMs && profile.pauseMs === bot.pauseMs ? bot.name : formatPlayer(bot);
}

export const countingResults = (
  { match, humans, bots: [seat] }: Flow,
  store: ProgressStore,
): FlowListener => ({
  decided({ winner, noRecord }) {
    const bot = match.settings.players[seat];
    if (noRecord !== null || humans.length !== 1 || bot?.kind !== 'bot') return;
    const column = winner === null ? 'drawn' : winner === seat ? 'lost' : 'won';
    const name = recordName(bot);
    store.update((saved) => ({ [column]: { ...saved[column], [name]: (saved[column][name] ?? 0) + 1 } }));
  },
});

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

/** `id` is what the match is saved under. */
export function advancingCampaign(
  { match }: Flow,
  { difficulty, state }: CampaignStage,
  id: string,
  store: ProgressStore,
): FlowListener {
  let noted = false;
  return {
    // Not at "Go!": a match with no tick played is not saved, and must not displace one that is.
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
