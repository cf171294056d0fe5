import { signal } from '@preact/signals';
import { type BotView, botView } from '../../../core/ai/view';
import { sureOutcome } from '../../../core/coach/outcome';
import type { Mark } from '../../../core/coach/trace';
import { messageOf } from '../../../core/common/input-error';
import { type HintStage, hintAt, keysToFinish } from '../../../core/exercise/hint';
import { copyBoard } from '../../../core/rules/board';
import type { Position } from '../../../core/rules/chain';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import { formatBoard } from '../../../core/rules/notation';
import type { Round } from '../../../core/rules/round';
import { Cancelled } from '../../../workers/worker-client';
import { notify } from '../../platform/notices';
import { analysisWorker } from '../../platform/workers/workers';

/** What hints lead to: the shortest route to a run of that size, or the move that `master` would make. */
export type HintKind = 3 | 5 | 'best';

/** Roughly how long a person takes for each key when following hints. The best move depends on the player's speed. */
const FOLLOWING_MS = 700;

/** Keeps a route up to date for one seat, asking again whenever its board changes. */
export class SeatHints {
  /** Whether the search found no route on the current board. */
  readonly stumped = signal(false);
  /** The keys that remain of the current route. It is empty while there is none. */
  route = '';
  private wanted = '';
  private asked = '';
  private busy = false;
  /** As it was at the last update. */
  private position: Position | null = null;
  private marked = { for: '', marks: [] as Mark[] };

  constructor(private readonly seat: Seat) {}

  update(round: Round, goal: HintKind, stage: HintStage, events: readonly RoundEvent[]): void {
    const { seat } = this;
    const side = round.sides[seat];
    const pressed = events
      .flatMap((event) => (event.type === 'key' && event.seat === seat && !event.blocked ? event.key : []))
      .join('');
    if (pressed !== '') this.route = this.routeAfter(pressed, goal === 'best' && stage !== 'key');
    this.position = { board: copyBoard(side.board), counter: side.counter, ruleset: side.ruleset };
    this.wanted = side.clearing === null ? `${formatBoard(side.board)} ${goal}` : '';
    // Do not search again part-way through a best move. Another as good might be chosen, and lead the player to and
    // fro. A move that landing marbles have blocked is given up.
    const following = goal === 'best' && this.asked.endsWith(goal) && sureOutcome(side, this.route) !== null;
    if (side.clearing !== null) this.reset();
    else if (this.wanted !== this.asked && !this.busy && !following)
      void this.ask(botView(round, seat, round.tick, FOLLOWING_MS), goal);
  }

  /** The marbles that a stage points out. They are worked out again only when the board or the route has changed. */
  marksAt(stage: HintStage): Mark[] {
    const { position, route } = this;
    const wanted = `${stage} ${route} ${this.wanted}`;
    if (position !== null && wanted !== this.marked.for)
      this.marked = { for: wanted, marks: hintAt(stage, position, route)?.marks ?? [] };
    return this.marked.marks;
  }

  reset(): void {
    this.route = '';
    this.asked = '';
  }

  /**
   * After keys that follow the route, the rest of it is still valid, and keeping it stops the hint from blinking. A player
   * who is not shown the keys will often take them in another order, so `sticks` then looks for a way back to the route.
   */
  private routeAfter(pressed: string, sticks: boolean): string {
    const { position, route } = this;
    if (route.startsWith(pressed)) return route.slice(pressed.length);
    if (!sticks || position === null || route === '') return '';
    return keysToFinish({ position, task: null, solution: route }, pressed) ?? '';
  }

  private async ask(view: BotView, goal: HintKind): Promise<void> {
    const question = this.wanted;
    this.asked = question;
    this.busy = true;
    try {
      const route = await analysisWorker.run((jobs) =>
        goal === 'best' ? jobs.findBestMove(view) : jobs.findRoute(view.board, goal),
      );
      if (question !== this.wanted) return this.forget();
      this.route = route ?? '';
      this.stumped.value = route === null;
    } catch (error) {
      if (error instanceof Cancelled) this.forget();
      else notify(`No hint: ${messageOf(error)}.`, 'problem');
    } finally {
      this.busy = false;
    }
  }

  private forget(): void {
    this.asked = '';
  }
}
