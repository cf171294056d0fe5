// Finds moves: a beam search a key at a time, across several clears. It leaves all judging to the Judge.
import { KEYS } from '../../rules/board';
import { CLEAR_TICKS } from '../../rules/timing';
import { hashWords } from '../board-table';
import { lineOf, packedRun, pressPacked } from '../packed-board';
import {
  COUNTER,
  ELAPSED,
  FUTURE_WORDS,
  type Future,
  LOAD,
  REMOVED,
  resolveChain,
  SENT,
  wait,
} from './future';
import type { Judge } from './judge';
import { selectBest } from './select';

export interface Budget {
  width: number;
  horizon: number;
}

const SEEN_SLOTS = 1 << 16;
const UNDOES = [1, 0, 3, 2, -1];
const NO_KEY = 7;

class Layer {
  size = 0;
  readonly futures: Int32Array;
  readonly earned: Float64Array;
  readonly scores: Float64Array;
  readonly trails: Int32Array;
  readonly lastKeys: Uint8Array;
  readonly clears: Uint8Array;

  constructor(capacity: number) {
    this.futures = new Int32Array(capacity * FUTURE_WORDS);
    this.earned = new Float64Array(capacity);
    this.scores = new Float64Array(capacity);
    this.trails = new Int32Array(capacity);
    this.lastKeys = new Uint8Array(capacity);
    this.clears = new Uint8Array(capacity);
  }
}

export class Beam {
  private parents: Layer;
  private children: Layer;
  private readonly kept: Int32Array;
  private readonly group: Int32Array;
  private readonly trail: Int32Array;
  private trailSize = 0;
  private readonly seen = new Int32Array(SEEN_SLOTS);
  private readonly parent = new Int32Array(FUTURE_WORDS);
  private readonly child = new Int32Array(FUTURE_WORDS);

  constructor(private readonly budget: Budget) {
    const capacity = budget.width * KEYS.length;
    this.parents = new Layer(capacity);
    this.children = new Layer(capacity);
    this.kept = new Int32Array(capacity);
    this.group = new Int32Array(capacity);
    this.trail = new Int32Array(capacity * budget.horizon + 1);
  }

  search(start: Future, judge: Judge, depth: number): { keys: string | null; expanded: number } {
    this.seen.fill(0);
    this.trailSize = 1;
    this.children.size = 0;
    this.child.set(start);
    this.store(0, 0, 0, NO_KEY, 0);
    let expanded = 0;
    let best = 0;
    for (let keys = 0; keys < this.budget.horizon; keys++) {
      const count = this.prune(keys < depth ? judge.weights.setUpShare : 0);
      [this.parents, this.children] = [this.children, this.parents];
      this.children.size = 0;
      for (let index = 0; index < count; index++) this.expand(this.kept[index], judge);
      expanded += count;
      best = this.bestTrail() || best;
    }
    let keys = '';
    for (let step = best; step !== 0; step = this.trail[step] >> 3) keys = KEYS[this.trail[step] & 7] + keys;
    return { keys: keys || null, expanded };
  }

  private bestTrail(): number {
    const { size, scores, clears, trails } = this.children;
    let best = -1;
    for (let node = 0; node < size; node++) {
      if (clears[node] > 0 && (best < 0 || scores[node] > scores[best])) best = node;
    }
    return best < 0 ? 0 : trails[best];
  }

  private prune(share: number): number {
    const { width } = this.budget;
    let count = this.keep(0, 0, 0, Math.ceil(width * Math.min(share, 0.9)));
    count = this.keep(count, 1, 1, (width - count) >> 1);
    return this.keep(count, 2, 255, width - count);
  }

  private keep(count: number, least: number, most: number, quota: number): number {
    const { size, scores, clears } = this.children;
    let members = 0;
    for (let node = 0; node < size; node++) {
      if (clears[node] >= least && clears[node] <= most) this.group[members++] = node;
    }
    const taken = Math.min(members, quota);
    selectBest(this.group, members, taken, scores);
    this.kept.set(this.group.subarray(0, taken), count);
    return count + taken;
  }

  private expand(node: number, judge: Judge): void {
    const { parent, child, parents } = this;
    const { stepTicks, arrivals } = judge;
    for (let word = 0; word < FUTURE_WORDS; word++)
      parent[word] = parents.futures[node * FUTURE_WORDS + word];
    const lastKey = parents.lastKeys[node];
    const clears = parents.clears[node];
    if (lastKey !== NO_KEY) wait(parent, stepTicks, arrivals);
    const discount = judge.discount(parent[ELAPSED]);
    const earned = parents.earned[node] - discount * judge.risk(parent[LOAD], stepTicks);
    for (let key = 0; key < KEYS.length; key++) {
      if (UNDOES[key] === lastKey) continue;
      for (let word = 0; word < FUTURE_WORDS; word++) child[word] = parent[word];
      if (!pressPacked(child, KEYS[key])) continue;
      const hash = hashWords(child, 0) ^ child[COUNTER];
      const slot = (hash >>> 8) & (SEEN_SLOTS - 1);
      if (this.seen[slot] === hash) continue;
      this.seen[slot] = hash;
      let trail = parents.trails[node];
      if (clears === 0) {
        this.trail[this.trailSize] = (trail << 3) | key;
        trail = this.trailSize++;
      }
      if (packedRun(lineOf(child)) === 0) {
        this.store(earned, judge.outlook(child) + (key < 2 ? judge.weights.walk : 0), trail, key, clears);
        continue;
      }
      const delay = resolveChain(child, arrivals) * CLEAR_TICKS - stepTicks;
      if (delay < 0) wait(child, -delay, arrivals);
      const gain = judge.chainGain(
        parent[COUNTER],
        child[COUNTER],
        child[SENT] - parent[SENT],
        child[REMOVED] - parent[REMOVED],
        Math.max(0, delay),
      );
      this.store(earned + discount * gain, judge.outlook(child), trail, NO_KEY, clears + 1);
    }
  }

  private store(earned: number, outlook: number, trail: number, lastKey: number, clears: number): void {
    const { children, child } = this;
    const node = children.size++;
    for (let word = 0; word < FUTURE_WORDS; word++)
      children.futures[node * FUTURE_WORDS + word] = child[word];
    children.earned[node] = earned;
    children.scores[node] = earned + outlook;
    children.trails[node] = trail;
    children.lastKeys[node] = lastKey;
    children.clears[node] = clears;
  }
}
