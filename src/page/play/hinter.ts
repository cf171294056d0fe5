import { signal } from '@preact/signals';
import { messageOf } from '../../core/common/input-error';
import { copyBoard } from '../../core/rules/board';
import type { RoundEvent, Seat } from '../../core/rules/events';
import { formatBoard } from '../../core/rules/notation';
import type { Side } from '../../core/rules/side';
import { notify } from '../shell/notices';
import { Cancelled } from '../workers/worker-client';
import { analyst } from '../workers/workers';

/** Keeps a shortest route up to date for one seat, asking again whenever its board changes. */
export class Hinter {
  /** The search found no route on the board as it stands. */
  readonly stumped = signal(false);
  route = '';
  private wanted = '';
  private asked = '';
  private busy = false;

  constructor(private readonly seat: Seat) {}

  update(side: Side, goal: 3 | 5, events: readonly RoundEvent[]): void {
    // The rest of a shortest route is still one, so following a hint never makes it blink.
    for (const event of events) {
      if (event.type === 'key' && event.seat === this.seat)
        this.route = event.key === this.route[0] ? this.route.slice(1) : '';
    }
    this.wanted = side.clearing === null ? `${formatBoard(side.board)} ${goal}` : '';
    if (side.clearing !== null) this.reset();
    else if (this.wanted !== this.asked && !this.busy) void this.ask(side, goal);
  }

  reset(): void {
    this.route = '';
    this.asked = '';
  }

  private async ask(side: Side, goal: 3 | 5): Promise<void> {
    const question = this.wanted;
    const board = copyBoard(side.board);
    this.asked = question;
    this.busy = true;
    try {
      const route = await analyst.run((jobs) => jobs.findRoute(board, goal));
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
