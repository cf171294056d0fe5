import type { BotView } from '../ai/view';
import { Appraisal } from './appraisal';

const HINT_KEYS = 8;

/** The hint called "Best move": the keys that `master` would press, up to its next run. */
export const findBestMove = (view: BotView): string | null =>
  new Appraisal(view, 'study', HINT_KEYS).bestWithin(HINT_KEYS);
