// The search of `master`: a beam search that presses one key at a time and looks across several clears. A "line" here
// is a line of play, which is a sequence of keys. The Evaluator says what each line is worth.
import { KEYS, type Key } from '../../rules/board';
import { hashWords } from '../board-table';
import { pressMarked } from '../packed-chain';
import type { Evaluator } from './evaluator';
import { GROUPS, Layer } from './layer';
import { awaitKey, COUNTER, playPackedChain, type SearchState, THREAT } from './search-state';

/** A search expands at most width x horizon nodes. */
export interface Budget {
  /** How many lines of play are kept after each key. */
  width: number;
  /** How many keys the search looks ahead. */
  horizon: number;
}

export interface LineOfPlay {
  /** The line's keys, up to its first run. */
  keys: string;
  /** The points that the line earns up to the horizon, plus those that its last board is expected to earn. */
  worth: number;
}

/** The group of lines that have made no run yet, and the share of the beam that the group gets. */
const SETTING_UP = 0;
const SET_UP_SHARE = 0.4;
/** For each index in KEYS, the index of the key that undoes it. It is -1 for a rotation, which no single key undoes. */
const UNDONE_BY = Int8Array.from(KEYS, (key) => KEYS.findIndex((other) => /LR|RL|UD|DU/.test(key + other)));
/** Stands in for the last key at the start and after a chain, where no key can undo the one before. */
const FRESH = KEYS.length;
const EMPTY_TRAIL = 0;

/** A beam search with buffers that are allocated once, and reused by each search. */
export class Beam {
  /** How many nodes the last search expanded. */
  expanded = 0;
  private parents: Layer;
  private children: Layer;
  /**
   * The keys of all lines, as linked lists. An entry holds a key in its low three bits, and above them the index of the
   * entry before it.
   */
  private readonly trail: Int32Array;
  private trailSize = 0;
  /** Hashes of the states reached so far. One may overwrite another, which at worst makes the search repeat a node. */
  private readonly seen: Int32Array;
  private readonly seenShift: number;

  constructor(private readonly budget: Budget) {
    const capacity = budget.width * KEYS.length;
    this.seenShift = Math.max(16, Math.clz32(capacity * budget.horizon));
    this.seen = new Int32Array(1 << (32 - this.seenShift));
    this.parents = new Layer(capacity);
    this.children = new Layer(capacity);
    this.trail = new Int32Array(capacity * budget.horizon + 1);
  }

  /** The best line of play among those that make a run within `depth` keys. Returns null if it finds none. */
  search(evaluator: Evaluator, depth: number, horizon = this.budget.horizon): LineOfPlay | null {
    this.reset(evaluator.start, 0);
    let best: LineOfPlay | null = null;
    for (let pressed = 0; pressed < horizon; pressed++) {
      this.advance(evaluator, pressed < depth ? SET_UP_SHARE : 0);
      best = this.bestLine(SETTING_UP + 1) ?? best;
    }
    return best;
  }

  /**
   * Presses `keys`, and then finds the best way to go on, whether or not that makes a run. The given keys count towards
   * the horizon. `blocked` is how many of them are expected to move nothing.
   */
  follow(
    evaluator: Evaluator,
    keys: string,
    horizon = this.budget.horizon,
  ): LineOfPlay & { blocked: number } {
    const state = evaluator.start.slice();
    let earned = 0;
    let blocked = 0;
    for (const key of keys) {
      awaitKey(state, evaluator.forecast);
      const before = state.slice();
      if (!pressMarked(state, key as Key)) blocked++;
      earned += evaluator.step(before, state, playPackedChain(state, evaluator.forecast));
    }
    let best: LineOfPlay = { keys: '', worth: earned + evaluator.expectedPoints(state) };
    this.reset(state, earned);
    for (let pressed = keys.length; pressed < horizon; pressed++) {
      this.advance(evaluator, SET_UP_SHARE);
      best = this.bestLine(SETTING_UP) ?? best;
    }
    return { ...best, blocked };
  }

  private reset(start: SearchState, earned: number): void {
    this.expanded = 0;
    this.seen.fill(0);
    this.trailSize = EMPTY_TRAIL + 1;
    this.children.clear();
    this.children.draft.set(start);
    this.children.add(SETTING_UP, EMPTY_TRAIL, FRESH, earned, earned);
  }

  /** Presses one more key on the best lines of each group. */
  private advance(evaluator: Evaluator, setUpShare: number): void {
    [this.parents, this.children] = [this.children, this.parents];
    this.children.clear();
    let slotsLeft = this.budget.width;
    for (let group = 0; group < GROUPS; group++) {
      const share = group === SETTING_UP ? setUpShare : 1 / (GROUPS - group);
      const kept = this.parents.best(group, Math.ceil(slotsLeft * share));
      for (let index = 0; index < kept.length; index++) this.expand(kept[index], group, evaluator);
      slotsLeft -= kept.length;
    }
    this.expanded += this.budget.width - slotsLeft;
  }

  private expand(node: number, group: number, evaluator: Evaluator): void {
    const { parents, children } = this;
    const lastKey = parents.lastKeys[node];
    const parent = parents.states[node];
    awaitKey(parent, evaluator.forecast);
    for (let key = 0; key < KEYS.length; key++) {
      if (UNDONE_BY[key] === lastKey) continue;
      const child = children.draft;
      child.set(parent);
      if (!pressMarked(child, KEYS[key]) || !this.isNew(child)) continue;
      const trail = group === SETTING_UP ? this.extendTrail(parents.trails[node], key) : parents.trails[node];
      const madeRun = playPackedChain(child, evaluator.forecast);
      const earned = parents.earned[node] + evaluator.step(parent, child, madeRun);
      const next = madeRun ? Math.min(group + 1, GROUPS - 1) : group;
      children.add(next, trail, madeRun ? FRESH : key, earned, earned + evaluator.expectedPoints(child));
    }
  }

  private isNew(state: SearchState): boolean {
    const hash = hashWords(state, 0) ^ state[COUNTER] ^ (state[THREAT] << 8);
    const slot = hash >>> this.seenShift;
    if (this.seen[slot] === hash) return false;
    this.seen[slot] = hash;
    return true;
  }

  private extendTrail(trail: number, key: number): number {
    this.trail[this.trailSize] = (trail << 3) | key;
    return this.trailSize++;
  }

  private readTrail(trail: number): string {
    const entry = this.trail[trail];
    return trail === EMPTY_TRAIL ? '' : this.readTrail(entry >> 3) + KEYS[entry & 7];
  }

  /** The best of the newest lines of play, in the groups from `firstGroup` on. Returns null if there are none. */
  private bestLine(firstGroup: number): LineOfPlay | null {
    const { children } = this;
    let best: number | null = null;
    for (let group = firstGroup; group < GROUPS; group++) {
      for (const node of children.best(group, 1)) {
        if (best === null || children.scores[node] > children.scores[best]) best = node;
      }
    }
    return best === null
      ? null
      : { keys: this.readTrail(children.trails[best]), worth: children.scores[best] };
  }
}
