import tuned from './weights.json' with { type: 'json' };

/** What `master` values, in units of one marble removed from its own board. All are positive. */
export interface Weights {
  /** A marble that a refill replaces. It frees no room, but a nearly empty board needs fresh colours. */
  refilled: number;
  /** A marble sent. */
  sent: number;
  /**
   * A burst that buries the opponent. Half is earned when its marbles, held and incoming, reach `killLoad`
   * plus what it clears in `killSeconds`; `killSpread` is how many marbles of doubt there are in that.
   */
  kill: number;
  killLoad: number;
  killSeconds: number;
  killSpread: number;
  /** Marbles a second that the opponent is expected to clear. */
  drain: number;
  /** The counter's value, and its square. */
  counter: number;
  counterSquared: number;
  /** The cost of a second on a full board. It falls as a square, to nothing at `riskRoom` free cells. */
  risk: number;
  riskRoom: number;
  /** Seconds of that cost charged for the board that a line of play ends on. */
  riskAhead: number;
  /** Marbles a second expected from the opponent. */
  pressure: number;
  /** How much less a gain is worth for each second that it lies ahead. */
  impatience: number;
  /** The cost of a step spent waiting for a chain to end. */
  chainTime: number;
  /** The share credited of a chain that is only set up, with and without a pair towards its first match. */
  chainReady: number;
  chainUnready: number;
  /** Any colour gathered at the line, and the counter's colour. */
  gathered: number;
  counterGathered: number;
  /** The share of a five's worth credited for a gathered colour. */
  fiveNear: number;
  /** A cursor move changes no marble, so without this the beam would drop it before it pays. */
  walk: number;
  /** The share of the beam kept for lines of play that have not matched yet. */
  setUpShare: number;
}

export const TUNED_WEIGHTS: Readonly<Weights> = tuned;
