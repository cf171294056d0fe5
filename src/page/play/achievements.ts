// What a finished match adds to the player's progress.
import { DEFAULT_DEPTH } from '../../core/ai/plan';
import { findBot } from '../../core/ai/roster';
import { afterWin, type CampaignState, type Difficulty, distanceOf } from '../../core/campaign/campaign';
import type { Match } from '../../core/match/match';
import { leaderOf } from '../../core/match/record';
import { type Bot, formatPlayer } from '../../core/match/settings';
import { progress } from '../storage/progress';
import { describeAids } from './names';

export interface CampaignStage {
  difficulty: Difficulty;
  state: CampaignState;
}

/** A bot at its own pace goes by its name. At any other it is a different opponent. */
function recordName(bot: Bot): string {
  const profile = findBot(bot.name);
  return profile?.stepMs === bot.stepMs && profile.pauseMs === bot.pauseMs ? bot.name : formatPlayer(bot);
}

/** Why a match stays out of the records, or null if it counts. */
export function whyNoRecord({ settings, finished, aids }: Match): string | null {
  const { goal, depth, rows, specials } = settings;
  if (aids.size > 0) return describeAids(aids);
  if (finished.some(({ changes }) => changes.length > 0)) return 'The step delay changed on the way';
  if (goal.kind === 'versus') return depth < DEFAULT_DEPTH ? 'The depth cap was lowered' : null;
  return goal.kind !== 'quota' && (rows !== 7 || specials[0].length > 0)
    ? 'This was not the standard board'
    : null;
}

export function recordResult(match: Match): void {
  const { settings, finished } = match;
  const botSeat = settings.players.findIndex(({ kind }) => kind === 'bot');
  const bot = settings.players[botSeat];
  const againstBot = bot?.kind === 'bot' && settings.players[1 - botSeat].kind === 'human';
  if (!againstBot || settings.goal.kind !== 'versus' || whyNoRecord(match) !== null) return;
  const leader = leaderOf(finished);
  const column = leader === null ? 'drawn' : leader === botSeat ? 'lost' : 'won';
  const name = recordName(bot);
  progress.update((saved) => ({ [column]: { ...saved[column], [name]: (saved[column][name] ?? 0) + 1 } }));
}

/** Returns whether the run is a new personal best. */
export function recordBest(match: Match): boolean {
  const { live, players } = match;
  const { goal } = match.settings;
  const counts = players[0].kind === 'human' && whyNoRecord(match) === null;
  if (!counts || (goal.kind !== 'timed' && goal.kind !== 'endless')) return false;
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

export function noteUnderWay({ difficulty }: CampaignStage, id: string): void {
  progress.update(({ underWay }) => ({ underWay: { ...underWay, [difficulty]: id } }));
}
