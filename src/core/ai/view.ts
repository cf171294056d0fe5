import type { Counter } from '../rules/attack';
import { type Board, copyBoard } from '../rules/board';
import { lonePosition } from '../rules/chain';
import { otherSeat, type Seat } from '../rules/events';
import type { Colour } from '../rules/marble';
import type { Round } from '../rules/round';
import type { Ruleset } from '../rules/ruleset';
import { afterChain, type Side } from '../rules/side';
import type { Special } from '../rules/specials';
import type { Formula } from './heuristic/language';

export interface SideView {
  board: Board;
  counter: Counter;
  /** How many marbles are waiting to land. */
  incoming: number;
  /** How many marbles the side has sent and cleared so far in the round, which shows how quick its player is. */
  sent: number;
  cleared: number;
  specials: readonly Special[];
}

/** All that a bot may know: what a human sees, and no random stream. */
export interface BotView extends SideView {
  opponent: SideView;
  ruleset: Ruleset;
  tick: number;
  stepMs: number;
}

export interface Plan {
  /** The keys to press. An empty string waits for one step. */
  keys: string;
  /** How many nodes the search expanded. This and the fields below serve only to show the bot's thinking. */
  expanded: number;
  target?: Colour;
  /** `paper` only: g and h at the start and after each compound move. */
  steps?: { g: number; h: number }[];
  /** `paper` only: where its formula was not a finite number. It counted that as 0, and planned on. */
  fault?: string;
  /** An outside bot's own words. */
  note?: string;
}

/** A planner's answer. Its keys are null if it found no run within the depth cap. */
export type Proposal = Omit<Plan, 'keys'> & { keys: string | null };

/** `depth` is the move-depth cap. Only `paper` uses `heuristic`. */
export type Planner = (view: BotView, depth: number, heuristic?: Formula) => Proposal;

export const viewSide = ({ board, counter, incoming, sent, cleared, specials }: Side): SideView => ({
  board: copyBoard(board),
  counter,
  incoming: incoming.length,
  sent,
  cleared,
  specials,
});

export function botView(round: Round, seat: Seat, tick: number, stepMs: number): BotView {
  const own = viewSide(afterChain(round.sides[seat], round.tick));
  const { ruleset } = round.sides[seat];
  return { ...own, opponent: viewSide(round.sides[otherSeat(seat)]), ruleset, tick, stepMs };
}

/** What a bot would see if a round opened on this board. */
export function openingView(board: Board): BotView {
  const side = { ...lonePosition(board), incoming: 0, sent: 0, cleared: 0, specials: [] } as const;
  return { ...side, opponent: side, tick: 0, stepMs: 300 };
}
