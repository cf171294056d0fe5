import { type CampaignStage, canContinue } from '../../../core/campaign/campaign';
import { continues } from '../../../core/match/record';
import { fromDocument } from '../../../core/replay/file';
import type { PlayRequest } from '../../platform/navigation/routes';
import { progress } from '../../platform/storage/progress';
import { type Entry, isSameMatchId, listReplays, loadDocument } from '../../platform/storage/replays';
import { readStashes } from '../../platform/storage/stash';

async function savedReplayOf(begun: string): Promise<Entry | undefined> {
  const label = (await listReplays()).find(({ id, decided }) => !decided && isSameMatchId(id, begun));
  return label && { label, record: fromDocument(await loadDocument(label.id)) };
}

/** Returns a request to resume the stage's match from where it was quit or cut off, or null if there is none. */
export async function findResumable(campaign: CampaignStage): Promise<PlayRequest | null> {
  const begun = progress.value.underWay[campaign.difficulty];
  if (begun === undefined) return null;
  // The stash is further on than the replay database while that is full or blocked, and just after a reload.
  const stashed = readStashes().find(({ label }) => isSameMatchId(label.id, begun));
  const stored = await savedReplayOf(begun).catch(() => undefined);
  const isAhead = stashed && (!stored || continues(stashed.record, stored.record));
  const saved = isAhead ? stashed : stored;
  if (saved === undefined || !canContinue(campaign, saved.record)) return null;
  return { kind: 'resumed', id: saved.label.id, record: saved.record, campaign };
}
