import { type Problem, Search, type SearchNode, type SearchOptions } from './search';

/** Every shortest route to a goal. They are numbered instead of listed, as there can be very many. */
export interface Routes<Move> {
  count: number;
  at(index: number): Move[];
}

/**
 * Finds every shortest route. Every move must cost 1, and the search must meet goals cheapest first, as breadth-first
 * search and A* with an admissible heuristic do.
 */
export function allShortest<State, Move>(
  problem: Problem<State, Move>,
  options: SearchOptions<State, Move>,
): Routes<Move> {
  type Node = SearchNode<State, Move>;
  const waysIn = new Map<Node, { parent: Node; move: Move }[]>();
  const search = new Search(problem, {
    ...options,
    onOpen(node) {
      const { parent, move } = node;
      if (parent !== null && move !== null) waysIn.set(node, [{ parent, move }]);
    },
    onTie: (node, parent, move) => waysIn.get(node)?.push({ parent, move }),
  });
  const goals: Node[] = [];
  for (let node = search.step(); node !== null; node = search.step()) {
    if (goals.length > 0 && node.g + node.h > goals[0].g) break;
    if (problem.isGoal(node.state)) goals.push(node);
  }

  const counts = new Map<Node, number>();
  const total = (nodes: Node[]): number => nodes.reduce((sum, node) => sum + countTo(node), 0);
  const parentsOf = (node: Node): Node[] => waysIn.get(node)?.map(({ parent }) => parent) ?? [];
  function countTo(node: Node): number {
    const count = counts.get(node) ?? (node.parent === null ? 1 : total(parentsOf(node)));
    counts.set(node, count);
    return count;
  }

  /** Which of the nodes route number `index` passes through, and its number among the routes to that one. */
  function choose(nodes: Node[], index: number): [place: number, index: number] {
    let rest = index;
    let place = 0;
    while (rest >= countTo(nodes[place])) rest -= countTo(nodes[place++]);
    return [place, rest];
  }

  function routeTo(node: Node, index: number): Move[] {
    const ways = waysIn.get(node);
    if (ways === undefined) return [];
    const [place, rest] = choose(parentsOf(node), index);
    return [...routeTo(ways[place].parent, rest), ways[place].move];
  }

  return {
    count: total(goals),
    at(index) {
      const [place, rest] = choose(goals, index);
      return routeTo(goals[place], rest);
    },
  };
}
