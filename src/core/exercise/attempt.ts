import type { TimedKey } from '../match/key-log';
import { copyBoard, type Key } from '../rules/board';
import type { ScoredLink } from '../rules/chain';
import type { RoundEvent } from '../rules/events';
import { createRound, type Round, stepRound } from '../rules/round';
import type { Side } from '../rules/side';
import type { Exercise } from './exercise';

/** The seed only deals refills, on which no verdict depends. */
const SEED = 'exercise';

/** The keys of one drag share a gesture, which can be any object, so that they are undone together. */
export type Gesture = object;

/** One try at an exercise: its board under the real rules, with no drip, no clock and no opponent. */
export class Attempt {
  readonly round: Round;
  readonly presses: (TimedKey & { gesture: Gesture })[] = [];
  /** The links of the chain that the keys set off, as far as it has run. */
  readonly links: ScoredLink[] = [];

  constructor(
    private readonly exercise: Pick<Exercise<unknown>, 'position' | 'countsKeys' | 'lastLink'>,
    seed = SEED,
  ) {
    const { board, counter, ruleset, specials } = exercise.position;
    this.round = createRound({ seed, ruleset, rows: 5, goal: { kind: 'free' }, specials: [specials, []] }, 1);
    Object.assign(this.side, { board: copyBoard(board), counter });
  }

  get side(): Side {
    return this.round.sides[0];
  }

  get keys(): string {
    return this.presses.map(({ key }) => key).join('');
  }

  /** Nothing more will happen without a key: no chain is running, or it has been shown up to its last link. */
  get isStill(): boolean {
    const { clearing } = this.side;
    return (
      clearing === null || (clearing.link === this.exercise.lastLink && clearing.until === this.round.tick)
    );
  }

  /** Plays a key at once, on a tick of its own. The first run ends an attempt, so a key after that does nothing. */
  press(key: Key, gesture: Gesture = {}): RoundEvent[] {
    if (this.links.length > 0) return [];
    const { tick } = this.round;
    const events = this.step(key);
    const blocked = events.some((event) => event.type === 'key' && event.blocked);
    if (!blocked || !this.exercise.countsKeys) this.presses.push({ tick, key, gesture });
    return events;
  }

  /** Lets one tick pass, in which a chain may go on. */
  wait(): RoundEvent[] {
    return this.side.clearing !== null && this.isStill ? [] : this.step(null);
  }

  /** A new attempt with the same keys, less the last key or drag. */
  undone(): Attempt {
    const earlier = new Attempt(this.exercise);
    const last = this.presses.at(-1)?.gesture;
    for (const { key, gesture } of this.presses) if (gesture !== last) earlier.press(key, gesture);
    return earlier;
  }

  private step(key: Key | null): RoundEvent[] {
    const events = stepRound(this.round, () => key);
    this.links.push(...events.filter((event) => event.type === 'run'));
    return events;
  }
}
