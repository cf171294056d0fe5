import type Phaser from 'phaser';
import { movesCursor, pitchLine } from '../../core/rules/board';
import { dangerOf, WARNING_DANGER } from '../../core/rules/danger';
import type { KeyEvent, RoundEvent } from '../../core/rules/events';
import type { Result } from '../../core/rules/goal';
import type { Side } from '../../core/rules/side';
import { reducedMotion } from '../storage/appearance';
import { DEPTH } from './depth';
import type { DRAWINGS } from './drawings';
import { Effects } from './effects';
import type { BoardGeometry } from './geometry';
import { GuideView } from './guide-view';
import { approach, MarbleSprite } from './marble-sprite';
import type { Palette } from './palette';
import { Picture } from './picture';
import { QueueView } from './queue-view';
import type { Guide } from './show';

/** A marble covers two thirds of its way in this time. */
const EASE_MS = 38;
const BUMP = 0.28;
const BEATEN_ALPHA = 0.5;

/** One seat's tray. Each draw shows the round's state, and events add motion to it. */
export class BoardView {
  readonly effects: Effects;
  readonly queue: QueueView;
  private readonly guide: GuideView;
  private readonly parts: Record<'cursor' | 'lane' | 'warning', Phaser.GameObjects.Image>;
  private readonly flashes: Phaser.GameObjects.Image[];
  private readonly picture: Picture<MarbleSprite>;
  private won = false;
  private cursorColumn = 0;
  private clockMs = 0;

  constructor(
    scene: Phaser.Scene,
    palette: Palette,
    private readonly geometry: BoardGeometry,
  ) {
    const { x, y } = geometry.centre;
    const place = (name: keyof typeof DRAWINGS, depth: number): Phaser.GameObjects.Image =>
      scene.add.image(x, y, palette.drawn(name)).setDepth(depth);
    place('tray', DEPTH.tray);
    place('pitchLine', DEPTH.frame);
    this.parts = {
      lane: place('lane', DEPTH.lane),
      warning: place('warning', DEPTH.lane),
      cursor: place('cursor', DEPTH.frame),
    };
    this.flashes = [0, 1, 2, 3, 4].map((column) => place('flash', DEPTH.frame).setX(geometry.x(column)));
    this.picture = new Picture((...place) => new MarbleSprite(scene, palette, geometry, ...place));
    this.effects = new Effects(scene, palette, geometry);
    this.queue = new QueueView(scene, palette, geometry);
    this.guide = new GuideView(scene, palette, geometry);
  }

  decorate(event: RoundEvent): void {
    const sprites = this.picture.follow(event);
    if (event.type === 'key') this.decorateKey(event);
    if (event.type === 'match') this.effects.acclaim(event);
    for (const sprite of sprites) {
      if (event.type === 'add') sprite.size = 0.3;
      else this.effects.burst(sprite.marble, sprite.column, sprite.row);
    }
  }

  /** After a jump nothing travels: it is all in its place at once. */
  draw(side: Side, result: Result | null, guide: Guide | null, elapsedMs: number, jumped: boolean): void {
    this.picture.mend(side.board);
    const won = result?.winner === side.seat;
    if (won && !this.won) this.effects.celebrate();
    this.won = won;
    const still = reducedMotion.value;
    const share = still || jumped ? 1 : Math.min(0.99, 1 - Math.exp(-elapsedMs / EASE_MS));
    this.clockMs += elapsedMs;
    const run = side.clearing?.run;
    this.picture.board.columns.forEach(({ marbles, above }, column) => {
      const matched = run !== undefined && column >= run.start && column < run.start + run.size;
      this.flashes[column].setAlpha(matched ? 0.5 : 0);
      marbles.forEach((sprite, index) => {
        sprite.setAlpha(result === null || won ? 1 : BEATEN_ALPHA);
        sprite.chase(column, index - above, matched && index === above ? 1.14 : 1, share, elapsedMs);
      });
    });

    const { cursor, lane, warning } = this.parts;
    this.cursorColumn = approach(this.cursorColumn, side.board.cursor, Math.sqrt(share));
    cursor.x = lane.x = Math.round(this.geometry.x(this.cursorColumn));
    const danger = dangerOf(side);
    const pulse = still ? 1 : 0.7 + 0.3 * Math.sin(this.clockMs / 130);
    warning.setAlpha(danger >= WARNING_DANGER ? danger * pulse : 0);
    this.effects.advance(elapsedMs);
    this.queue.draw(side.incoming);
    this.guide.draw(guide, side.board.cursor);
  }

  private decorateKey({ key, column, blocked }: KeyEvent): void {
    const { board } = this.picture;
    if (!blocked) {
      if (key === 'T') pitchLine(board)[0].startWrap();
    } else if (movesCursor(key)) {
      this.cursorColumn += key === 'R' ? BUMP : -BUMP;
    } else if (key !== 'T') {
      for (const sprite of board.columns[column].marbles) sprite.row += key === 'D' ? BUMP : -BUMP;
    }
  }
}
