// Puts `master`'s values on a player's keys.
import { Beam } from '../ai/master/beam';
import { Evaluator } from '../ai/master/evaluator';
import { TRAINED } from '../ai/master/trained';
import type { BotView } from '../ai/view';
import { MAX_DECISION_KEYS } from './decisions';

/** Every choice is followed this far, and at least this far past its own keys, so that a set-up can pay. */
const LEAST_HORIZON = 10;
const KEYS_BEYOND = 5;

const createBeam = (width: number): Beam => new Beam({ width, horizon: MAX_DECISION_KEYS + KEYS_BEYOND });

/** Every decision gets a glance, and those that may become lessons a study. */
const BEAMS = { glance: createBeam(100), study: createBeam(300) };

/** Compares choices on one board, in points, all followed to the same horizon. */
export class Appraisal {
  private readonly evaluator: Evaluator;
  private readonly beam: Beam;
  private readonly horizon: number;

  constructor(view: BotView, care: keyof typeof BEAMS, longestChoice: number) {
    this.evaluator = new Evaluator(view, TRAINED);
    this.beam = BEAMS[care];
    this.horizon = Math.max(LEAST_HORIZON, longestChoice + KEYS_BEYOND);
  }

  /** These keys, then the best play. With no keys, it is the best that the board offers. */
  follow(keys: string): { worth: number; blocked: number } {
    return this.beam.follow(this.evaluator, keys, this.horizon);
  }

  /** The best keys that match within so many, if any do. */
  bestWithin(depth: number): string | null {
    return this.beam.search(this.evaluator, depth, this.horizon)?.keys ?? null;
  }
}
