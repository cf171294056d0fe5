import type { Mark } from '../../core/coach/trace';
import { movesCursor, pitchLine } from '../../core/rules/board';
import { dangerOf, WARNING_DANGER } from '../../core/rules/danger';
import type { KeyEvent, RoundEvent, Seat } from '../../core/rules/events';
import type { Result } from '../../core/rules/goal';
import { isSwamped, overflowOf } from '../../core/rules/landings';
import type { Side } from '../../core/rules/side';
import { reducedMotion } from '../platform/storage/appearance';
import { Countdown, RunCallout } from './callouts';
import { type DrawingContext, place, swap } from './drawing-context';
import { Effects } from './effects';
import { Finale } from './finale';
import { GuideView } from './guide-view';
import type { Image } from './image';
import { approach, MarbleSprite, shareIn } from './marble-sprite';
import { MarkView } from './mark-view';
import { QueueView } from './queue-view';
import type { RoundSource } from './scene-source';
import { SpriteBoard } from './sprite-board';
import { Z_ORDER } from './z-order';

const BUMP = 0.28;
const MARBLE_ALPHAS = { playing: 1, won: 1, beaten: 0.5, burst: 0.35 };
const DIMMED_ALPHA = 0.5;
const NO_MARKS: readonly Mark[] = [];

type Fate = keyof typeof MARBLE_ALPHAS;

function fateOf(side: Side, result: Result | null): Fate {
  if (result === null) return 'playing';
  if (result.winner === side.seat) return 'won';
  return isSwamped(side) ? 'burst' : 'beaten';
}

/** Draws one seat's board. Each `draw` shows the round's state as it is, and events only add motion and effects. */
export class BoardView {
  readonly effects: Effects;
  readonly queue: QueueView;
  private readonly guide: GuideView;
  private readonly marks: MarkView;
  private readonly callout: RunCallout;
  private readonly countdown: Countdown;
  private readonly finale: Finale;
  private readonly parts: Record<'tray' | 'line' | 'cursor' | 'lane' | 'rim', Image>;
  private readonly flashes: Image[];
  private readonly spriteBoard: SpriteBoard<MarbleSprite>;
  private fate: Fate = 'playing';
  private cursorColumn = 0;
  private clockMs = 0;

  constructor(
    private readonly context: DrawingContext,
    private readonly seat: Seat,
  ) {
    this.parts = {
      tray: place(context, 'tray', Z_ORDER.tray),
      line: place(context, 'pitchLine', Z_ORDER.frame),
      lane: place(context, 'lane', Z_ORDER.lane),
      rim: place(context, 'warningRim', Z_ORDER.lane),
      cursor: place(context, 'cursor', Z_ORDER.frame),
    };
    this.flashes = [0, 1, 2, 3, 4].map((column) =>
      place(context, 'flash', Z_ORDER.frame).setX(context.geometry.x(column)),
    );
    this.spriteBoard = new SpriteBoard((...cell) => new MarbleSprite(context, ...cell));
    this.effects = new Effects(context);
    this.queue = new QueueView(context);
    this.guide = new GuideView(context);
    this.marks = new MarkView(context);
    this.callout = new RunCallout(context);
    this.countdown = new Countdown(context);
    this.finale = new Finale(context);
  }

  decorate(event: RoundEvent): void {
    const sprites = this.spriteBoard.follow(event);
    if (event.type === 'key') this.decorateKey(event);
    if (event.type === 'run') {
      this.callout.name(event, this.spriteBoard.board);
      this.effects.shockwave(event);
    }
    for (const sprite of sprites) {
      if (event.type === 'add') sprite.size = 0.3;
      else this.effects.burst(sprite.marble, sprite.column, sprite.row);
    }
  }

  /** `jumped` means a new round or a seek. Everything is then put in its place at once, and all effects end. */
  draw(source: RoundSource, elapsedMs: number, jumped: boolean): void {
    const { sides, result } = source.round;
    const side = sides[this.seat];
    const atOnce = reducedMotion.value || jumped;
    const share = atOnce ? 1 : shareIn(elapsedMs);
    const agedMs = jumped ? Number.POSITIVE_INFINITY : elapsedMs;
    this.clockMs += elapsedMs;
    this.spriteBoard.sync(side.board);
    this.setFate(fateOf(side, result), atOnce);
    this.finale.advance(agedMs);
    this.effects.advance(agedMs);
    const guide = source.guide(this.seat);
    const marks = guide?.marks ?? NO_MARKS;
    this.drawMarbles(side, share, elapsedMs, guide?.dims ? marks : NO_MARKS);
    this.marks.draw(marks, this.spriteBoard.board);
    this.drawTray(side, share);
    this.queue.draw(side, result !== null);
    this.guide.draw(guide, side.board.cursor);
    this.callout.draw(agedMs);
    this.countdown.draw(source.count ?? 0, elapsedMs);
  }

  private setFate(fate: Fate, atOnce: boolean): void {
    if (fate === this.fate) return;
    this.fate = fate;
    if (fate === 'won' && !atOnce) this.finale.celebrate();
    if (fate === 'burst' && !atOnce) this.finale.burst(this.spriteBoard.board);
  }

  /** If any marbles are `inFocus`, the others are faded. */
  private drawMarbles({ clearing }: Side, share: number, elapsedMs: number, inFocus: readonly Mark[]): void {
    const run = clearing?.run;
    this.spriteBoard.board.columns.forEach(({ marbles, above }, column) => {
      const inRun = run !== undefined && column >= run.start && column < run.start + run.size;
      const hop = this.finale.hopOf(column);
      // A run that is held on show must keep its colour, which the flash would wash out.
      this.flashes[column].setAlpha(inRun && inFocus.length === 0 ? 0.5 : 0);
      marbles.forEach((sprite, index) => {
        const isFaded =
          inFocus.length > 0 && !inFocus.some((mark) => mark.column === column && mark.row === index - above);
        sprite.setAlpha(isFaded ? DIMMED_ALPHA : MARBLE_ALPHAS[this.fate]);
        sprite.moveTowards(column, index - above, inRun && index === above ? 1.14 : 1, share, elapsedMs);
        sprite.raise(hop);
      });
    });
  }

  private drawTray(side: Side, share: number): void {
    const { context, fate } = this;
    const { tray, line, cursor, lane, rim } = this.parts;
    this.cursorColumn = approach(this.cursorColumn, side.board.cursor, Math.sqrt(share));
    cursor.x = lane.x = Math.round(context.geometry.x(this.cursorColumn));
    swap(context, tray, fate === 'burst' ? 'brokenTray' : 'tray');
    for (const part of [line, cursor, lane]) part.setVisible(fate !== 'burst');

    const danger = dangerOf(side);
    const pulse = reducedMotion.value ? 1 : 0.7 + 0.3 * Math.sin(this.clockMs / 130);
    if (fate !== 'playing') swap(context, rim, 'winnerRim').setAlpha(fate === 'won' ? 1 : 0);
    else if (overflowOf(side) > 0) swap(context, rim, 'overflowRim').setAlpha(1);
    else swap(context, rim, 'warningRim').setAlpha(danger >= WARNING_DANGER ? danger * pulse : 0);
  }

  private decorateKey({ key, column, blocked }: KeyEvent): void {
    const { board } = this.spriteBoard;
    if (!blocked) {
      if (key === 'T') pitchLine(board)[0].startWrap();
    } else if (movesCursor(key)) {
      this.cursorColumn += key === 'R' ? BUMP : -BUMP;
    } else if (key !== 'T') {
      for (const sprite of board.columns[column].marbles) sprite.row += key === 'D' ? BUMP : -BUMP;
    }
  }
}
