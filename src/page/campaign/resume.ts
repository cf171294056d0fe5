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
    const [{ id }] = (await listReplays()).filter(({ id, decided }) => !decided && areKin(id, begun));
    const record = fromDocument(await loadDocument(id));
    return canContinue(campaign, record) ? { kind: 'resumed', record, id, campaign } : null;
  } catch {
    // Its match is decided, or its replay has been deleted: the stage starts afresh.
    return null;
  }
}
