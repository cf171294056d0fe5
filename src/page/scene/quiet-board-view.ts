import type { RoundEvent, Seat } from '../../core/rules/events';
import { reducedMotion } from '../platform/storage/appearance';
import { type DrawingContext, place } from './drawing-context';
import { MarbleSprite, shareIn } from './marble-sprite';
import type { RoundSource } from './scene-source';
import { SpriteBoard } from './sprite-board';
import { Z_ORDER } from './z-order';

const ALPHA = 0.7;

/** Draws a board that must not take the eye from the player's own, such as a ghost's. Its marbles move, and nothing else. */
export class QuietBoardView {
  private readonly spriteBoard: SpriteBoard<MarbleSprite>;

  constructor(
    context: DrawingContext,
    private readonly seat: Seat,
  ) {
    place(context, 'tray', Z_ORDER.tray).setAlpha(ALPHA / 2);
    place(context, 'pitchLine', Z_ORDER.frame).setAlpha(ALPHA / 2);
    this.spriteBoard = new SpriteBoard((...cell) => {
      const sprite = new MarbleSprite(context, ...cell);
      sprite.setAlpha(ALPHA);
      return sprite;
    });
  }

  decorate(event: RoundEvent): void {
    this.spriteBoard.follow(event);
  }

  draw({ round }: RoundSource, elapsedMs: number, jumped: boolean): void {
    const share = reducedMotion.value || jumped ? 1 : shareIn(elapsedMs);
    this.spriteBoard.sync(round.sides[this.seat].board);
    this.spriteBoard.board.columns.forEach(({ marbles, above }, column) => {
      marbles.forEach((sprite, index) => {
        sprite.moveTowards(column, index - above, 1, share, elapsedMs);
      });
    });
  }
}
