import type { Progress } from '../formats/formats';

export interface ProgressStore {
  update(change: (latest: Progress) => Partial<Progress>): void;
}
