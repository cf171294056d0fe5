// Uses `master`'s search to say what a player's keys are worth.
import { Beam } from '../ai/master/beam';
import { Evaluator } from '../ai/master/evaluator';
import { TRAINED } from '../ai/master/trained';
import type { BotView } from '../ai/view';
import { MAX_DECISION_KEYS } from './decisions';

/**
 * Every choice is searched to at least LEAST_HORIZON keys, and to at least KEYS_BEYOND past its own keys, so that a
 * set-up has time to pay off.
 */
const LEAST_HORIZON = 10;
const KEYS_BEYOND = 5;

const createBeam = (width: number): Beam => new Beam({ width, horizon: MAX_DECISION_KEYS + KEYS_BEYOND });

/** Every decision gets a quick search (`glance`). Those that may become lessons get a wider one (`study`). */
const BEAMS = { glance: createBeam(100), study: createBeam(300) };

/** Compares choices of keys on one board, in points. All of them are searched to the same horizon. */
export class Appraisal {
  private readonly evaluator: Evaluator;
  private readonly beam: Beam;
  private readonly horizon: number;

  constructor(view: BotView, care: keyof typeof BEAMS, longestChoice: number) {
    this.evaluator = new Evaluator(view, TRAINED);
    this.beam = BEAMS[care];
    this.horizon = Math.max(LEAST_HORIZON, longestChoice + KEYS_BEYOND);
  }

  /** What these keys are worth when the best play follows them. With no keys, it is the best that the board offers. */
  follow(keys: string): { worth: number; blocked: number } {
    return this.beam.follow(this.evaluator, keys, this.horizon);
  }

  /** The best keys that make a run within `depth` keys, or null if none do. */
  bestWithin(depth: number): string | null {
    return this.beam.search(this.evaluator, depth, this.horizon)?.keys ?? null;
  }
}
