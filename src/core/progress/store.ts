import type { Progress } from '../formats/formats';
import type { Logs } from './logs';

/** The parts of a player's progress that stay small. */
export type Standing = Omit<Progress, keyof Logs>;

export interface ProgressStore {
  update(change: (latest: Standing) => Partial<Standing>): void;
  /** Adds entries to the logs. */
  log(entries: Partial<Logs>): void;
}
