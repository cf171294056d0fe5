import { type CampaignStage, canContinue } from '../../core/campaign/campaign';
import { continues, type MatchRecord } from '../../core/match/record';
import { fromDocument } from '../../core/replay/file';
import type { PlayRequest } from '../play/modes';
import { areKin, listReplays, loadDocument } from '../storage/library';
import { progress } from '../storage/progress';
import { readStashes } from '../storage/stash';

type Saved = { id: string; record: MatchRecord };

async function inLibrary(begun: string): Promise<Saved | undefined> {
  const id = (await listReplays()).find((entry) => !entry.decided && areKin(entry.id, begun))?.id;
  return id === undefined ? undefined : { id, record: fromDocument(await loadDocument(id)) };
}

/** The stage's match from where it was quit or cut off, or null if there is none to go on with. */
export async function findResumable(campaign: CampaignStage): Promise<PlayRequest | null> {
  const begun = progress.value.underWay[campaign.difficulty];
  if (begun === undefined) return null;
  // The library is behind the stash while it is full or blocked, and just after a reload.
  const stashed = readStashes().find(({ label }) => areKin(label.id, begun));
  const stored = await inLibrary(begun).catch(() => undefined);
  const isAhead = stashed && (!stored || continues(stashed.record, stored.record));
  const saved = isAhead ? { id: stashed.label.id, record: stashed.record } : stored;
  return saved && canContinue(campaign, saved.record) ? { kind: 'resumed', ...saved, campaign } : null;
}
