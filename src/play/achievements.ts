// What a finished match adds to the player's progress.
import { DEFAULT_DEPTH } from '../ai/plan';
import { findBot } from '../ai/roster';
import { afterWin, type CampaignState, type Difficulty, distanceOf } from '../match/campaign';
import type { Match } from '../match/match';
import { leaderOf } from '../match/record';
import { type Bot, formatPlayer } from '../match/settings';
import { progress } from '../storage/progress';

export interface CampaignStage {
  difficulty: Difficulty;
  state: CampaignState;
}

/** A bot at its own pace goes by its name. At any other it is a different opponent. */
function recordName(bot: Bot): string {
  const profile = findBot(bot.name);
  return profile?.stepMs === bot.stepMs && profile.pauseMs === bot.pauseMs ? bot.name : formatPlayer(bot);
}

export function recordResult({ settings, finished, aids }: Match): void {
  const botSeat = settings.players.findIndex(({ kind }) => kind === 'bot');
  const bot = settings.players[botSeat];
  const straight =
    aids.size === 0 &&
    settings.depth >= DEFAULT_DEPTH &&
    finished.every(({ changes }) => changes.length === 0);
  if (
    !straight ||
    settings.goal.kind !== 'versus' ||
    bot?.kind !== 'bot' ||
    settings.players[1 - botSeat].kind !== 'human'
  )
    return;
  const leader = leaderOf(finished);
  const column = leader === null ? 'drawn' : leader === botSeat ? 'lost' : 'won';
  const name = recordName(bot);
  progress.update((saved) => ({ [column]: { ...saved[column], [name]: (saved[column][name] ?? 0) + 1 } }));
}

/** Returns whether the run is a new personal best. Only the standard game counts. */
export function recordBest({ settings, live, aids }: Match): boolean {
  const { goal, players, rows, specials } = settings;
  const standard = players[0].kind === 'human' && rows === 7 && specials[0].length === 0 && aids.size === 0;
  if (!standard || (goal.kind !== 'timed' && goal.kind !== 'endless')) return false;
  const score = goal.kind === 'timed' ? live.round.sides[0].sent : live.round.tick;
  const isBest = score > (progress.value.bests[goal.kind] ?? 0);
  progress.update(({ bests }) => ({
    bests: { ...bests, [goal.kind]: Math.max(score, bests[goal.kind] ?? 0) },
  }));
  return isBest;
}

export function recordCampaignWin({ difficulty, state }: CampaignStage): void {
  const next = afterWin(state);
  progress.update(({ campaigns }) =>
    // Another tab may have gone further meanwhile.
    distanceOf(next) > distanceOf(campaigns[difficulty])
      ? { campaigns: { ...campaigns, [difficulty]: next } }
      : {},
  );
}
