// Draws the frames of a clip with the game's own scene, on a canvas that is not on the page.
import Phaser from 'phaser';
import { formatTicks } from '../../core/match/names';
import type { MatchRecord } from '../../core/match/record';
import type { Clip } from '../../core/replay/moment';
import { Playhead } from '../../core/replay/playhead';
import { isSolo } from '../../core/rules/goal';
import { activeSeats } from '../../core/rules/round';
import { ticksToMs } from '../../core/rules/timing';
import type { BoardScene } from '../scene/board-scene';
import { type Box, SLOT_HEIGHT, SLOT_WIDTH } from '../scene/geometry';
import { type SceneSource, sourceOf } from '../scene/scene-source';
import { startScene } from '../scene/start-scene';

export interface ClipRequest {
  record: MatchRecord;
  /** By seat. */
  names: readonly string[];
  clip: Clip;
}

const CELL = 28;
const MARGIN = 14;
const HEADER = 40;
const FOOTER = 32;
const [BOARD_WIDTH, BOARD_HEIGHT] = [CELL * SLOT_WIDTH, CELL * SLOT_HEIGHT];
export const CLIP_WIDTH = 2 * BOARD_WIDTH + 4 * MARGIN;
export const CLIP_HEIGHT = HEADER + BOARD_HEIGHT + FOOTER;

/** The background is one flat colour, because a GIF has too few colours to spare for a picture. */
const COLOURS = { background: '#221c4e', text: '#f7f4ff', soft: '#c3bee6', title: '#ffd43b' };

function slotsFor({ settings }: MatchRecord): Box[] {
  const lefts = isSolo(settings.goal)
    ? [(CLIP_WIDTH - BOARD_WIDTH) / 2]
    : [MARGIN, CLIP_WIDTH - MARGIN - BOARD_WIDTH];
  return lefts.map((x) => ({ x, y: HEADER, width: BOARD_WIDTH, height: BOARD_HEIGHT }));
}

export class ClipPainter {
  private readonly pen: CanvasRenderingContext2D;
  private readonly playhead: Playhead;
  private readonly slots: Box[];
  private tick = 0;

  static async start(request: ClipRequest): Promise<ClipPainter> {
    return new ClipPainter(request, await startScene({ type: Phaser.CANVAS, parent: null }));
  }

  private constructor(
    private readonly request: ClipRequest,
    private readonly scene: BoardScene,
  ) {
    // The frames are stepped by hand, so that a slow device makes the same clip as a fast one.
    scene.game.loop.sleep();
    const canvas = Object.assign(document.createElement('canvas'), {
      width: CLIP_WIDTH,
      height: CLIP_HEIGHT,
    });
    const pen = canvas.getContext('2d', { willReadFrequently: true });
    if (pen === null) throw new Error('The browser gave no canvas to draw on');
    this.pen = pen;
    this.playhead = new Playhead(request.record);
    this.slots = slotsFor(request.record);
  }

  /** Goes to the clip's first tick. */
  rewind(): void {
    const { roundIndex, fromTick } = this.request.clip;
    this.tick = fromTick;
    this.playhead.seek({ roundIndex, tick: fromTick });
    const source: SceneSource = Object.assign(sourceOf(this.playhead), {
      fail(error: unknown): void {
        throw error;
      },
    });
    this.scene.setMount({
      source,
      measure: () => ({ width: CLIP_WIDTH, height: CLIP_HEIGHT, slots: this.slots }),
    });
  }

  /** Plays on by some ticks, and draws the boards. */
  advance(ticks: number): void {
    this.tick += ticks;
    this.playhead.playTo({ roundIndex: this.request.clip.roundIndex, tick: this.tick });
    this.scene.game.step(ticksToMs(this.tick), ticksToMs(ticks));
  }

  /** The frame as RGBA: the boards, with the players' names above and the game's below. */
  capture(): Uint8ClampedArray {
    const { pen, request } = this;
    const { goal, tick } = this.playhead.round;
    pen.fillStyle = COLOURS.background;
    pen.fillRect(0, 0, CLIP_WIDTH, CLIP_HEIGHT);
    for (const seat of activeSeats(goal))
      this.write(request.names[seat], this.slots[seat].x + BOARD_WIDTH / 2, HEADER / 2 + 3, {
        size: 22,
        align: 'center',
        colour: COLOURS.text,
      });
    const footerY = CLIP_HEIGHT - FOOTER / 2;
    const clock = isSolo(goal)
      ? formatTicks(tick)
      : `Round ${request.clip.roundIndex + 1} · ${formatTicks(tick)}`;
    this.write('Lose Your Marble', MARGIN, footerY, { size: 17, align: 'left', colour: COLOURS.title });
    this.write(clock, CLIP_WIDTH - MARGIN, footerY, { size: 17, align: 'right', colour: COLOURS.soft });
    pen.drawImage(this.scene.game.canvas, 0, 0);
    return pen.getImageData(0, 0, CLIP_WIDTH, CLIP_HEIGHT).data;
  }

  destroy(): void {
    const { game } = this.scene;
    this.scene.setMount(null);
    game.destroy(true);
    // Phaser destroys a game only in its next step.
    game.step(0, 0);
  }

  private write(
    text: string,
    x: number,
    y: number,
    style: { size: number; align: CanvasTextAlign; colour: string },
  ): void {
    const font = `600 ${style.size}px Fredoka, sans-serif`;
    Object.assign(this.pen, {
      font,
      textAlign: style.align,
      textBaseline: 'middle',
      fillStyle: style.colour,
    });
    this.pen.fillText(text, x, y, BOARD_WIDTH);
  }
}
