import type { Label } from '../../../core/formats/formats';
import type { FlowListener } from '../../../core/match/flow';
import type { Match } from '../../../core/match/match';
import { persistOnce } from '../../platform/storage/persistence';
import { newLabel } from '../../platform/storage/replays';
import { saveReplay } from '../../platform/storage/save';
import { dropStash, stashReplay } from '../../platform/storage/stash';

const INTERVAL_MS = 5000;

/** Saves a match's replay as it is played, so that quitting, a reload or a crash loses little or nothing. */
export class Autosave implements FlowListener {
  private readonly label: Label;
  private readonly opening: string;
  private saved: string;
  private sinceSaveMs = 0;

  constructor(
    private readonly match: Pick<Match, 'position' | 'record'>,
    id: string,
  ) {
    this.label = newLabel(id);
    this.opening = this.saved = this.match.position;
  }

  readonly paused = (): void => void this.save();
  readonly roundEnded = this.paused;

  readonly decided = persistOnce;

  played(_events: unknown, elapsedMs: number): void {
    this.sinceSaveMs += elapsedMs;
    if (this.sinceSaveMs >= INTERVAL_MS) void this.save();
  }

  async save(): Promise<void> {
    this.sinceSaveMs = 0;
    const { position } = this.match;
    if (position === this.saved) return;
    this.saved = position;
    if ((await saveReplay(this.label, this.match.record())) && position === this.match.position)
      dropStash(this.label.id);
  }

  /** Writes the match to the stash at once. Call it when the page may be about to close. */
  stash(): void {
    if (this.match.position === this.opening) return;
    stashReplay(this.label, this.match.record());
    // Force another save, which removes the stash again if the page stays open after all.
    this.saved = '';
    void this.save();
  }
}
