// Finds moves: a beam search, a key at a time, across several clears. It leaves all judging to the Judge.
import { KEYS, movesCursor } from '../../rules/board';
import { CLEAR_TICKS } from '../../rules/timing';
import { hashWords } from '../board-table';
import { lineOf, packedRun, pressPacked } from '../packed-board';
import type { Proposal } from '../view';
import { COUNTER, type Future, playChain, wait } from './future';
import type { Judge } from './judge';
import { GROUPS, Layer } from './layer';

/** A search expands at most width x horizon nodes. */
export interface Budget {
  /** Lines of play kept after each key. */
  width: number;
  /** Keys looked ahead. */
  horizon: number;
}

/** The group of lines that have not matched yet. */
const SETTING_UP = 0;
const SEEN_BITS = 16;
/** By index in KEYS, the key that takes it back. No single key takes back a rotation. */
const UNDONE_BY = Int8Array.from(KEYS, (key) => KEYS.findIndex((other) => /LR|RL|UD|DU/.test(key + other)));
/** The last key at the start and after a chain, where the next key is already due and undoes nothing. */
const FRESH = KEYS.length;
const EMPTY_TRAIL = 0;

export class Beam {
  private parents: Layer;
  private children: Layer;
  /** Each entry holds the entry before it, and below that three bits for a key. */
  private readonly trail: Int32Array;
  private trailSize = 0;
  /** Hashes of the boards reached. One may overwrite another, which costs only a repeated node. */
  private readonly seen = new Int32Array(1 << SEEN_BITS);

  constructor(private readonly budget: Budget) {
    const capacity = budget.width * KEYS.length;
    this.parents = new Layer(capacity);
    this.children = new Layer(capacity);
    this.trail = new Int32Array(capacity * budget.horizon + 1);
  }

  /** The keys up to the first match of the best line of play, among those that match within `depth` keys. */
  search(start: Future, judge: Judge, depth: number): Proposal {
    this.reset(start);
    let expanded = 0;
    let best = EMPTY_TRAIL;
    for (let pressed = 0; pressed < this.budget.horizon; pressed++) {
      expanded += this.advance(judge, pressed < depth ? judge.weights.setUpShare : 0);
      best = this.bestTrail() ?? best;
    }
    return { keys: best === EMPTY_TRAIL ? null : this.readTrail(best), expanded };
  }

  private reset(start: Future): void {
    this.seen.fill(0);
    this.trailSize = EMPTY_TRAIL + 1;
    this.children.clear();
    this.children.draft.set(start);
    this.children.earned[this.children.add(SETTING_UP, EMPTY_TRAIL, FRESH)] = 0;
  }

  /** Presses one more key on the best lines of each group, and returns how many those were. */
  private advance(judge: Judge, setUpShare: number): number {
    [this.parents, this.children] = [this.children, this.parents];
    this.children.clear();
    let room = this.budget.width;
    for (let group = 0; group < GROUPS; group++) {
      const share = group === SETTING_UP ? Math.min(1, setUpShare) : 1 / (GROUPS - group);
      const kept = this.parents.best(group, Math.ceil(room * share));
      for (let index = 0; index < kept.length; index++) this.expand(kept[index], group, judge);
      room -= kept.length;
    }
    return this.budget.width - room;
  }

  private expand(node: number, group: number, judge: Judge): void {
    const { parents, children } = this;
    const lastKey = parents.lastKeys[node];
    const parent = parents.futures[node];
    if (lastKey !== FRESH) wait(parent, judge.stepTicks, judge.arrivals);
    const earnedBefore = parents.earned[node] + judge.step(parent);
    for (let key = 0; key < KEYS.length; key++) {
      if (UNDONE_BY[key] === lastKey) continue;
      const child = children.draft;
      child.set(parent);
      if (!pressPacked(child, KEYS[key]) || !this.isNew(child)) continue;
      const trail = group === SETTING_UP ? this.extendTrail(parents.trails[node], key) : parents.trails[node];
      let earned = earnedBefore;
      let added: number;
      if (packedRun(lineOf(child)) === 0) {
        added = children.add(group, trail, key);
      } else {
        const chainTicks = playChain(child, judge.arrivals) * CLEAR_TICKS;
        wait(child, Math.max(0, judge.stepTicks - chainTicks), judge.arrivals);
        earned += judge.chain(parent, child);
        added = children.add(Math.min(group + 1, GROUPS - 1), trail, FRESH);
      }
      children.earned[added] = earned;
      children.scores[added] = earned + judge.outlook(child, movesCursor(KEYS[key]));
    }
  }

  private isNew(future: Future): boolean {
    const hash = hashWords(future, 0) ^ future[COUNTER];
    const slot = hash >>> (32 - SEEN_BITS);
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

  /** Of the newest lines of play that have matched. Null if there are none. */
  private bestTrail(): number | null {
    const { children } = this;
    let best: number | null = null;
    for (let group = SETTING_UP + 1; group < GROUPS; group++) {
      for (const node of children.best(group, 1)) {
        if (best === null || children.scores[node] > children.scores[best]) best = node;
      }
    }
    return best === null ? null : children.trails[best];
  }
}
