import type Phaser from 'phaser';
import {
  addMarble,
  type Board,
  movesCursor,
  pitchLine,
  pressKey,
  REACH,
  removeMarble,
} from '../../core/rules/board';
import type { AddEvent, KeyEvent, RoundEvent } from '../../core/rules/events';
import type { Marble } from '../../core/rules/marble';
import type { Side } from '../../core/rules/side';
import { reducedMotion } from '../storage/appearance';
import { DEPTH } from './depth';
import type { DRAWINGS } from './drawings';
import { Effects } from './effects';
import type { BoardGeometry } from './geometry';
import { GuideView } from './guide-view';
import { approach, MarbleSprite } from './marble-sprite';
import type { Palette } from './palette';
import { QueueView } from './queue-view';
import { dangerOf, type Guide, WARNING_DANGER } from './show';

/** A marble covers two thirds of its way in this time. */
const EASE_MS = 38;
const BUMP = 0.28;
const BEATEN_ALPHA = 0.5;

/** One seat's tray. Its sprites stand on a board of their own, which the round's events keep in step. */
export class BoardView {
  readonly effects: Effects;
  readonly queue: QueueView;
  private readonly guide: GuideView;
  private readonly parts: Record<'cursor' | 'lane' | 'warning', Phaser.GameObjects.Image>;
  private readonly flashes: Phaser.GameObjects.Image[];
  private board: Board<MarbleSprite> = { columns: [], cursor: 0 };
  private cursorColumn = 0;
  private clockMs = 0;

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly palette: Palette,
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
    this.effects = new Effects(scene, palette, geometry);
    this.queue = new QueueView(scene, palette, geometry);
    this.guide = new GuideView(scene, palette, geometry);
  }

  /** Shows a board as it stands, with no motion. */
  reset({ columns, cursor }: Board): void {
    for (const sprite of this.sprites) sprite.destroy();
    this.cursorColumn = cursor;
    this.board = {
      cursor,
      columns: columns.map(({ marbles, above }, column) => ({
        above,
        marbles: marbles.map((marble, index) => this.createSprite(marble, column, index - above)),
      })),
    };
  }

  follow(event: RoundEvent): void {
    if (event.type === 'key') this.followKey(event);
    if (event.type === 'add') this.followAdd(event);
    if (event.type === 'match') this.effects.acclaim(event);
    if (event.type !== 'remove') return;
    for (const { column, index } of event.cells) {
      const sprite = this.board.columns[column].marbles[index];
      removeMarble(this.board.columns[column], index);
      this.effects.burst(sprite.marble, sprite.column, sprite.row);
      sprite.destroy();
    }
  }

  showResult(won: boolean): void {
    if (won) this.effects.celebrate();
    else for (const sprite of this.sprites) sprite.setAlpha(BEATEN_ALPHA);
  }

  draw(side: Side, guide: Guide | null, elapsedMs: number): void {
    const still = reducedMotion.value;
    const share = still ? 1 : Math.min(0.99, 1 - Math.exp(-elapsedMs / EASE_MS));
    this.clockMs += elapsedMs;
    const run = side.clearing?.run;
    this.board.columns.forEach(({ marbles, above }, column) => {
      const matched = run !== undefined && column >= run.start && column < run.start + run.size;
      this.flashes[column].setAlpha(matched ? 0.5 : 0);
      marbles.forEach((sprite, index) => {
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

  private get sprites(): MarbleSprite[] {
    return this.board.columns.flatMap(({ marbles }) => marbles);
  }

  private createSprite(marble: Marble, column: number, row: number): MarbleSprite {
    return new MarbleSprite(this.scene, this.palette, this.geometry, marble, column, row);
  }

  private followKey({ key, column, blocked }: KeyEvent): void {
    if (!blocked) {
      pressKey(this.board, key);
      if (key === 'T') pitchLine(this.board)[0].startWrap();
    } else if (movesCursor(key)) {
      this.cursorColumn += key === 'R' ? BUMP : -BUMP;
    } else if (key !== 'T') {
      for (const sprite of this.board.columns[column].marbles) sprite.row += key === 'D' ? BUMP : -BUMP;
    }
  }

  private followAdd({ marble, column, end }: AddEvent): void {
    const sprite = this.createSprite(marble, column, end === 'top' ? -REACH : REACH);
    sprite.size = 0.3;
    addMarble(this.board.columns[column], sprite);
  }
}
