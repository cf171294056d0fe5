import type { TimedKey } from '../match/key-log';
import { copyBoard, type Key } from '../rules/board';
import type { RoundEvent } from '../rules/events';
import { createRound, type Round, stepRound } from '../rules/round';
import { copySide, finishClear, type Side } from '../rules/side';
import type { Exercise } from './exercise';
import { judge, type Verdict } from './task';

/** The keys of one drag share a gesture, which can be any object, so that they are undone together. */
export type Gesture = object;

/** The seed only deals refills, on which no verdict depends. */
export function roundFor({ position, incoming = 0 }: Exercise, seed = 'exercise'): Round {
  const { board, counter, ruleset } = position;
  const round = createRound({ seed, ruleset, rows: 5, goal: { kind: 'free' }, specials: [[], []] }, 1);
  const waiting = Array.from({ length: incoming }, () => ({ due: Number.MAX_SAFE_INTEGER, stone: false }));
  Object.assign(round.sides[0], { board: copyBoard(board), counter, incoming: waiting });
  return round;
}

/** One try at an exercise: its board under the real rules, with no drip, no clock and no opponent. */
export class Attempt {
  /** The keys that moved something. */
  readonly presses: (TimedKey & { gesture: Gesture })[] = [];
  /** It is known as soon as a key makes a run, which ends the attempt. On the free board nothing is ever missed. */
  verdict: Verdict | null = null;

  /** `round` must stand at the exercise's position. */
  constructor(
    readonly exercise: Exercise,
    readonly round: Round = roundFor(exercise),
  ) {}

  get side(): Side {
    return this.round.sides[0];
  }

  get keys(): string {
    return this.presses.map(({ key }) => key).join('');
  }

  /** No chain is running, or it has stopped where the verdict stops counting. */
  get isStill(): boolean {
    return this.side.clearing === null || this.isCutOff;
  }

  /** The next link is one that the verdict leaves out. Playing it would make the board contradict the verdict. */
  get isCutOff(): boolean {
    const { clearing } = this.side;
    if (this.exercise.task === null || clearing?.until !== this.round.tick) return false;
    if (clearing.link !== this.verdict?.links.length) return false;
    const ahead = copySide(this.side);
    finishClear(ahead, clearing.until, []);
    return ahead.clearing !== null;
  }

  /** Plays a key at once, on a tick of its own. A key after the first run does nothing. */
  press(key: Key, gesture: Gesture = {}): RoundEvent[] {
    if (this.verdict !== null) return [];
    const { tick } = this.round;
    const events = stepRound(this.round, () => key);
    if (!events.some((event) => event.type === 'key' && event.blocked))
      this.presses.push({ tick, key, gesture });
    if (this.side.clearing !== null)
      this.verdict = judge(this.exercise.position, this.exercise.task ?? {}, this.keys);
    return events;
  }

  /** Lets one tick pass, in which a chain may go on. When the chain is over, any waiting marbles land. */
  wait(): RoundEvent[] {
    if (this.isCutOff) return [];
    const { side } = this;
    if (this.verdict !== null && side.clearing === null)
      side.incoming = side.incoming.map((marble) => ({ ...marble, due: 0 }));
    return stepRound(this.round, () => null);
  }

  /** A new attempt with the same keys, less the last key or drag. */
  undone(): Attempt {
    const earlier = new Attempt(this.exercise);
    const last = this.presses.at(-1)?.gesture;
    for (const { key, gesture } of this.presses) if (gesture !== last) earlier.press(key, gesture);
    return earlier;
  }
}
