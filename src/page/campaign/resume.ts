import { stageSettings } from '../../core/campaign/campaign';
import { isDecided } from '../../core/match/record';
import { fromDocument } from '../../core/replay/file';
import type { CampaignStage } from '../play/achievements';
import type { PlayRequest } from '../play/session';
import { loadDocument } from '../storage/library';
import { progress } from '../storage/progress';

/** The stage's match from where it was quit or cut off, or null if there is none to go on with. */
export async function findResumable(campaign: CampaignStage): Promise<PlayRequest | null> {
  try {
    const record = fromDocument(await loadDocument(progress.value.underWay[campaign.difficulty]));
    const { settings, rounds } = record;
    const { goal, players } = stageSettings(campaign.difficulty, campaign.state, settings.seed);
    const sameStage = JSON.stringify([goal, players]) === JSON.stringify([settings.goal, settings.players]);
    if (!sameStage || isDecided(settings, rounds)) return null;
    const moment = { roundIndex: rounds.length - 1, tick: Number.POSITIVE_INFINITY };
    return { settings, campaign, takeOver: { record, moment, players } };
  } catch {
    // None was started, or its replay has been deleted: the stage starts afresh.
    return null;
  }
}
