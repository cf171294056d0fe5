import TinyQueue from 'tinyqueue';

/** A search problem. Nothing in this folder knows what a state or a move is. */
export interface Problem<State, Move> {
  start: State;
  isGoal(state: State): boolean;
  /** Calls `visit` for each successor, in the order that breaks ties. A move costs 1 by default. */
  expand(state: State, visit: (next: State, move: Move, cost?: number) => void): void;
  /** Equal keys mean equal states. Leave it out if a state is its own key, or if no state can recur. */
  key?(state: State): string | number;
  /** The estimated cost from here to a goal, for A*. */
  heuristic?(state: State): number;
}

export interface SearchNode<State, Move> {
  readonly state: State;
  readonly parent: SearchNode<State, Move> | null;
  readonly move: Move | null;
  /** The cost of the path from the start to this node. `h` is the heuristic's estimate of the cost from here on. */
  readonly g: number;
  readonly h: number;
  /** Nodes are numbered from 0, in the order that they were made. */
  readonly id: number;
  status: 'open' | 'closed' | 'replaced';
}

export interface SearchOptions<State, Move> {
  order: 'a-star' | 'breadth-first' | 'depth-first';
  /** Drops a successor whose g is over this. */
  maxCost?: number;
  /** Gives up after expanding this many nodes. */
  nodeLimit?: number;
  /**
   * Set this if the heuristic never overestimates. A* then drops a successor whose g + h is over `maxCost`, breaks ties
   * in favour of nodes near the goal, and reopens a closed state that is reached more cheaply.
   */
  admissible?: boolean;
  /** A goal jumps the queue as soon as it is made. This is safe for breadth-first search, and saves it a level. */
  goalOnSight?: boolean;
  /** The states form a tree, so none needs remembering. */
  tree?: boolean;
  /** Called with each node as it joins the open list. */
  onOpen?(node: SearchNode<State, Move>): void;
  /** Called for each further path to a known node that costs the same as the node's own path. */
  onTie?(node: SearchNode<State, Move>, parent: SearchNode<State, Move>, move: Move): void;
}

export interface SearchResult<State, Move> {
  goal: SearchNode<State, Move> | null;
  expanded: number;
  gaveUp: boolean;
}

interface OpenList<Item> {
  push(item: Item): void;
  pop(): Item | undefined;
}

/** A search that can be run to its end or stepped a node at a time. */
export class Search<State, Move> {
  expanded = 0;
  private created = 0;
  private readonly open: OpenList<SearchNode<State, Move>>;
  private readonly known = new Map<unknown, SearchNode<State, Move>>();
  private readonly maxCost: number;
  /** The node being expanded. */
  private parent: SearchNode<State, Move> | null = null;
  /** Depth-first only: successors wait here, so that the first of them is the first to leave the stack. */
  private readonly siblings: SearchNode<State, Move>[] = [];
  private sighted: SearchNode<State, Move> | undefined;

  constructor(
    private readonly problem: Problem<State, Move>,
    private readonly options: SearchOptions<State, Move>,
  ) {
    this.open = createOpenList(options);
    this.maxCost = options.maxCost ?? Number.POSITIVE_INFINITY;
    this.reach(problem.start, null, 0);
  }

  /** Whether the node limit is spent. */
  private get exhausted(): boolean {
    return this.expanded >= (this.options.nodeLimit ?? Number.POSITIVE_INFINITY);
  }

  /**
   * Takes the next node off the open list and expands it, unless it is a goal.
   * Returns that node, or null once the list is empty. Stepping on past a goal finds further ones.
   */
  step(): SearchNode<State, Move> | null {
    const node = this.takeNext();
    if (node !== null && !this.problem.isGoal(node.state)) this.expand(node);
    return node;
  }

  /** Runs to the next goal, the end of the open list or the node limit. */
  run(): SearchResult<State, Move> {
    for (;;) {
      const node = this.takeNext();
      if (node === null || this.problem.isGoal(node.state)) {
        return { goal: node, expanded: this.expanded, gaveUp: false };
      }
      if (this.exhausted) return { goal: null, expanded: this.expanded, gaveUp: true };
      this.expand(node);
    }
  }

  private takeNext(): SearchNode<State, Move> | null {
    for (let sibling = this.siblings.pop(); sibling; sibling = this.siblings.pop()) this.open.push(sibling);
    let node = this.sighted ?? this.open.pop();
    this.sighted = undefined;
    while (node?.status === 'replaced') node = this.open.pop();
    if (node === undefined) return null;
    node.status = 'closed';
    return node;
  }

  private expand(node: SearchNode<State, Move>): void {
    this.expanded++;
    this.parent = node;
    this.problem.expand(node.state, this.reach);
  }

  private readonly reach = (state: State, move: Move | null, cost = 1): void => {
    const { problem, options, parent } = this;
    const g = (parent?.g ?? 0) + cost;
    if (g > this.maxCost) return;
    const key = problem.key ? problem.key(state) : state;
    const rival = options.tree ? undefined : this.known.get(key);
    if (rival !== undefined) {
      if (options.onTie && rival.g === g && parent && move !== null) options.onTie(rival, parent, move);
      if (rival.g <= g || options.order !== 'a-star') return;
      if (rival.status === 'closed' && !options.admissible) return;
      if (rival.status === 'open') rival.status = 'replaced';
    }
    const h = options.order === 'a-star' ? (rival?.h ?? problem.heuristic?.(state) ?? 0) : 0;
    if (options.admissible && g + h > this.maxCost) return;
    const node: SearchNode<State, Move> = { state, parent, move, g, h, id: this.created++, status: 'open' };
    if (!options.tree) this.known.set(key, node);
    if (options.goalOnSight && this.sighted === undefined && problem.isGoal(state)) this.sighted = node;
    else if (options.order === 'depth-first') this.siblings.push(node);
    else this.open.push(node);
    options.onOpen?.(node);
  };
}

/** The nodes from the start to this one. */
export function pathTo<State, Move>(node: SearchNode<State, Move>): SearchNode<State, Move>[] {
  const path: SearchNode<State, Move>[] = [];
  for (let step: SearchNode<State, Move> | null = node; step; step = step.parent) path.push(step);
  return path.reverse();
}

export function movesTo<State, Move>(node: SearchNode<State, Move>): Move[] {
  return pathTo(node).flatMap(({ move }) => (move === null ? [] : [move]));
}

function createOpenList<State, Move>({
  order,
  admissible,
}: SearchOptions<State, Move>): OpenList<SearchNode<State, Move>> {
  if (order === 'depth-first') return [];
  if (order === 'breadth-first') {
    const queue: SearchNode<State, Move>[] = [];
    let head = 0;
    return { push: (node) => queue.push(node), pop: () => (head < queue.length ? queue[head++] : undefined) };
  }
  return new TinyQueue<SearchNode<State, Move>>([], aStarOrder(admissible));
}

type Rank = Pick<SearchNode<unknown, unknown>, 'g' | 'h' | 'id'>;

/** Sorts nodes in the order that they leave A*'s open list. */
export function aStarOrder(admissible = false): (a: Rank, b: Rank) => number {
  // Each f = g + h is summed before subtracting, so that equal ones tie exactly even if h is a fraction.
  return admissible
    ? (a, b) => a.g + a.h - (b.g + b.h) || a.h - b.h || b.id - a.id
    : (a, b) => a.g + a.h - (b.g + b.h) || a.id - b.id;
}
