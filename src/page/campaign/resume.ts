import { type CampaignStage, canContinue } from '../../core/campaign/campaign';
import { fromDocument } from '../../core/replay/file';
import type { PlayRequest } from '../play/modes';
import { areKin, listReplays, loadDocument } from '../storage/library';
import { progress } from '../storage/progress';

/** The stage's match from where it was quit or cut off, or null if there is none to go on with. */
export async function findResumable(campaign: CampaignStage): Promise<PlayRequest | null> {
  const begun = progress.value.underWay[campaign.difficulty];
  if (begun === undefined) return null;
  try {
    const id = (await listReplays()).find((entry) => !entry.decided && areKin(entry.id, begun))?.id;
    if (id === undefined) return null;
    const record = fromDocument(await loadDocument(id));
    return canContinue(campaign, record) ? { kind: 'resumed', record, id, campaign } : null;
  } catch {
    // The library or the replay cannot be read: the stage starts afresh.
    return null;
  }
}
