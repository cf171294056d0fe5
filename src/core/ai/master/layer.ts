// One layer of the beam search, kept in flat arrays so that a search allocates nothing.
import { type SearchState, STATE_WORDS } from './search-state';

/**
 * Lines of play compete only within their group: those with no clear yet, those with one, and those with more. If they
 * all competed together, the quick clears would crowd out every set-up before it paid off.
 */
export const GROUPS = 3;

/** The lines of play that have the same number of keys. Each is a "node", which is an index into these arrays. */
export class Layer {
  readonly states: SearchState[];
  /** The points that each line has earned so far. */
  readonly earned: Float64Array;
  /** Each line's points so far, plus those that its board is expected to earn. */
  readonly scores: Float64Array;
  /** Each line's keys up to its first run, as an index into the beam's trail. */
  readonly trails: Int32Array;
  /** Each line's last key, as an index into KEYS. It is KEYS.length at the start and just after a chain. */
  readonly lastKeys: Int8Array;
  private readonly members: Int32Array[];
  private readonly sizes = new Int32Array(GROUPS);
  private size = 0;

  constructor(capacity: number) {
    this.scores = new Float64Array(capacity);
    this.earned = new Float64Array(capacity);
    this.trails = new Int32Array(capacity);
    this.lastKeys = new Int8Array(capacity);
    const words = new Int32Array(capacity * STATE_WORDS);
    this.states = Array.from({ length: capacity }, (_, node) =>
      words.subarray(node * STATE_WORDS, (node + 1) * STATE_WORDS),
    );
    this.members = Array.from({ length: GROUPS }, () => new Int32Array(capacity));
  }

  clear(): void {
    this.size = 0;
    this.sizes.fill(0);
  }

  /** The state in which the next line of play is built. It joins the layer only if `add` is then called. */
  get draft(): SearchState {
    return this.states[this.size];
  }

  /** Adds the draft to the layer. */
  add(group: number, trail: number, lastKey: number, earned: number, score: number): void {
    const node = this.size++;
    this.trails[node] = trail;
    this.lastKeys[node] = lastKey;
    this.members[group][this.sizes[group]++] = node;
    this.scores[node] = score;
    this.earned[node] = earned;
  }

  /** Up to `count` of a group's best nodes, in no order. */
  best(group: number, count: number): Int32Array {
    const members = this.members[group].subarray(0, this.sizes[group]);
    selectBest(members, count, this.scores);
    return members.subarray(0, count);
  }
}

/** Moves the `count` nodes with the highest scores to the front (quickselect). */
function selectBest(nodes: Int32Array, count: number, scores: Float64Array): void {
  let low = 0;
  let high = nodes.length - 1;
  while (low < count && count <= high) {
    const pivot = scores[nodes[(low + high) >> 1]];
    let left = low;
    let right = high;
    while (left <= right) {
      while (scores[nodes[left]] > pivot) left++;
      while (scores[nodes[right]] < pivot) right--;
      if (left > right) break;
      const node = nodes[left];
      nodes[left++] = nodes[right];
      nodes[right--] = node;
    }
    if (count <= right) high = right;
    else low = left;
  }
}
