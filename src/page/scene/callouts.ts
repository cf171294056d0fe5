// The words on a board: the countdown, and the name of any run that is more than a plain three.

import { isJackpot } from '../../core/match/emphasis';
import { type Board, REACH } from '../../core/rules/board';
import type { RunEvent } from '../../core/rules/events';
import { reducedMotion } from '../platform/storage/appearance';
import { type DrawingContext, place, swap } from './drawing-context';
import type { Glyph } from './drawings/letters';
import { TRAY_WIDTH } from './geometry';
import type { Image } from './image';
import { digitsOf, Lettering, widthOf } from './lettering';
import { Z_ORDER } from './z-order';

const COUNTS = ['go', 'count1', 'count2', 'count3'] as const;
const GO_MS = 450;
const POP_MS = 160;
const MOST_LINKS = 8;
const LINK_PITCH = 0.6;

/** The scale of a label that has just appeared. It starts large and shrinks to 1. */
const popAt = (ageMs: number): number =>
  reducedMotion.value ? 1 : 1 + 0.5 * Math.max(0, 1 - ageMs / POP_MS) ** 2;

/** Shows "3", "2", "1" and then "Go!" on a board before its round starts. */
export class Countdown {
  private readonly image: Image;
  private count = 0;
  private ageMs = GO_MS;

  constructor(private readonly context: DrawingContext) {
    // The countdown sits on a row that the opening marbles never reach.
    this.image = place(context, 'go', Z_ORDER.label).setY(context.geometry.y(1 - REACH));
  }

  draw(count: number, elapsedMs: number): void {
    this.ageMs = count === this.count ? this.ageMs + elapsedMs : 0;
    this.count = count;
    const alpha = count > 0 ? 1 : 1 - Math.min(1, this.ageMs / GO_MS) ** 3;
    swap(this.context, this.image, COUNTS[count]).setScale(popAt(this.ageMs)).setAlpha(alpha);
  }
}

function wordsFor(event: RunEvent): Glyph[] {
  const { run, link } = event;
  if (run.size === 5) return [isJackpot(event) ? 'jackpot' : 'five'];
  if (link === 1) return ['four'];
  return [link === 2 ? 'chain' : link === 3 ? 'longChain' : 'greatChain', ...digitsOf(link)];
}

/**
 * Names a four, a five or a chain over the board, with the number of marbles that it sent. Each link of a chain
 * replaces the words with larger ones, and adds a link to the row under them.
 */
export class RunCallout {
  private readonly lettering: Lettering;
  private readonly links: Image[];
  private shown = { glyphs: [] as Glyph[], links: 0, size: 1, durationMs: 1, clearRow: 0 };
  private ageMs = 0;

  constructor(private readonly context: DrawingContext) {
    this.lettering = new Lettering(context);
    this.links = Array.from({ length: MOST_LINKS }, () => place(context, 'link', Z_ORDER.label));
  }

  name(event: RunEvent, { columns }: Board<unknown>): void {
    const { run, link, sent } = event;
    if (run.size === 3 && link === 1) return;
    const glyphs: Glyph[] = [...wordsFor(event), 'plus', ...digitsOf(sent)];
    const size = Math.min(run.size === 5 ? 1.3 : 0.55 + 0.13 * link, TRAY_WIDTH / widthOf(glyphs));
    const links = link === 1 ? 0 : Math.min(link, MOST_LINKS);
    const clearRow = -Math.max(...columns.map(({ above }) => above)) - 1.9;
    this.shown = { glyphs, links, size, durationMs: isJackpot(event) ? 1400 : 800, clearRow };
    this.ageMs = 0;
  }

  draw(elapsedMs: number): void {
    const { geometry } = this.context;
    const { glyphs, links, size, durationMs, clearRow } = this.shown;
    if (this.ageMs > durationMs) return;
    this.ageMs += elapsedMs;
    // The words go above the marbles. Where the board is too full for that, they are translucent.
    const row = Math.max(clearRow, -REACH);
    const alpha = (1 - Math.min(1, this.ageMs / durationMs) ** 5) * (row > clearRow + 1 ? 0.7 : 1);
    const pop = popAt(this.ageMs);
    this.lettering.draw(glyphs, { x: geometry.centre.x, y: geometry.y(row), scale: size * pop, alpha });
    this.links.forEach((image, index) => {
      const x = geometry.centre.x + (index - (links - 1) / 2) * LINK_PITCH * geometry.cell;
      image
        .setAlpha(index < links ? alpha : 0)
        .setPosition(x, geometry.y(row + 1))
        .setScale(index === links - 1 ? pop ** 2 : 1);
    });
  }
}
