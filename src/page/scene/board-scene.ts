import Phaser from 'phaser';
import type { RoundEvent } from '../../core/rules/events';
import type { Round } from '../../core/rules/round';
import { highContrast } from '../platform/storage/appearance';
import { BoardView } from './board-view';
import { BoardGeometry, type Box } from './geometry';
import { QuietBoardView } from './quiet-board-view';
import { ownBoards, type RoundSource, type SceneSource, type ShownBoard } from './scene-source';
import { type MarbleImages, TextureCache } from './texture-cache';

/** The size of the canvas, and the box in it for each board. All are in the canvas's own pixels. */
export interface Layout {
  width: number;
  height: number;
  slots: readonly Box[];
}

/** What the scene is to draw, and where. */
export interface Mount {
  source: SceneSource;
  measure(): Layout;
}

interface PlacedBoard extends ShownBoard {
  view: BoardView | QuietBoardView;
  textureCache: TextureCache;
}

/** The Phaser scene. In each frame it advances its source, draws the boards and adds effects for the new events. */
export class BoardScene extends Phaser.Scene {
  private mount: Mount | null = null;
  private boards: PlacedBoard[] = [];
  /** The round that each source gave in the last frame. */
  private readonly shown = new Map<RoundSource, Round>();
  /** The pixel ratio and contrast when the slots were last measured. It is empty if they need measuring again. */
  private measuredFor = '';
  /** Everything that the current layout depends on, as one string, so that a change is easy to detect. */
  private layout = '';

  constructor(
    private readonly marbleImages: MarbleImages,
    private readonly onReady: () => void,
  ) {
    super('boards');
  }

  create(): void {
    this.onReady();
  }

  setMount(mount: Mount | null): void {
    this.mount = mount;
    this.clear();
  }

  measureAgain(): void {
    this.measuredFor = '';
  }

  /** Destroys every image and texture. The next frame lays out and paints them all again. */
  clear(): void {
    for (const object of [...this.children.list]) object.destroy();
    for (const { textureCache } of this.boards.splice(0)) textureCache.destroy();
    this.shown.clear();
    this.layout = '';
    this.measureAgain();
  }

  override update(_time: number, elapsedMs: number): void {
    const { mount } = this;
    if (mount === null) return;
    // An exception that escaped this method would stop Phaser's loop permanently.
    try {
      this.frame(mount, elapsedMs);
    } catch (error) {
      this.setMount(null);
      mount.source.fail(error);
    }
  }

  private frame(mount: Mount, elapsedMs: number): void {
    // The mount's own source goes first, because it is what moves the others.
    const events = new Map<RoundSource, readonly RoundEvent[]>([
      [mount.source, mount.source.advance(elapsedMs)],
    ]);
    const look = `${devicePixelRatio} ${highContrast.value}`;
    if (this.measuredFor !== look) this.layOut(mount, look);
    this.measuredFor = look;
    for (const { source, quiet, textureCache } of this.boards) {
      if (!events.has(source)) events.set(source, source.advance(elapsedMs));
      if (!quiet) textureCache.paintAhead();
    }
    for (const [source, happened] of events) this.drawRound(source, happened, elapsedMs);
  }

  private drawRound(source: RoundSource, events: readonly RoundEvent[], elapsedMs: number): void {
    const { round } = source;
    const jumped = this.shown.get(source) !== round;
    this.shown.set(source, round);
    const boards = this.boards.filter((board) => board.source === source);
    for (const event of jumped ? [] : events) {
      const own = boards.find(({ seat }) => seat === event.seat);
      const target = boards.find(({ seat }) => seat !== event.seat);
      own?.view.decorate(event);
      if (event.type === 'run' && own?.view instanceof BoardView && target?.view instanceof BoardView)
        own.view.effects.attack(event, target.view.queue.tailOf(round.sides[target.seat].incoming.length));
    }
    for (const { view } of boards) view.draw(source, elapsedMs, jumped);
  }

  /** Rebuilds the boards if their slots have changed. */
  private layOut({ source, measure }: Mount, look: string): void {
    const { width, height, slots } = measure();
    const layout = JSON.stringify([look, width, height, slots]);
    if (layout === this.layout) return;
    this.clear();
    this.layout = layout;
    this.scale.resize(Math.max(1, Math.round(width)), Math.max(1, Math.round(height)));
    // A small screen may hide a quiet board, whose slot then has no size.
    this.boards = (source.boards ?? ownBoards(source)).flatMap((board, index) =>
      board.quiet && slots[index].width === 0 ? [] : this.place(board, slots[index], index === 0 ? 0 : 1),
    );
  }

  private place(board: ShownBoard, slot: Box, side: 0 | 1): PlacedBoard {
    const geometry = new BoardGeometry(slot, board.quiet ? null : side);
    const textureCache = new TextureCache(this.textures, this.marbleImages, {
      cell: geometry.cell,
      highContrast: highContrast.value,
    });
    const View = board.quiet ? QuietBoardView : BoardView;
    return { ...board, textureCache, view: new View({ scene: this, textureCache, geometry }, board.seat) };
  }
}
