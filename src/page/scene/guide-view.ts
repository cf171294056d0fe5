import { clamp } from '../../core/common/range';
import { COLUMNS, type Key } from '../../core/rules/board';
import type { DrawingContext } from './drawing-context';
import { Image } from './image';
import type { Guide } from './scene-source';
import { Z_ORDER } from './z-order';

const MAX_BADGES = 10;

/**
 * Draws a hint or a bot's plan as key badges, each where its key will act: a slide on its column, a cursor move between
 * two columns, and a rotation at the end of the line.
 */
export class GuideView {
  private readonly badges: Image[] = [];
  private drawn = '';

  constructor(private readonly context: DrawingContext) {}

  draw(guide: Guide | null, cursor: number): void {
    const wanted = guide === null ? '' : `${guide.kind} ${guide.pointing} ${guide.keys} ${cursor}`;
    if (wanted === this.drawn) return;
    this.drawn = wanted;
    for (const badge of this.badges.splice(0)) badge.destroy();
    if (guide === null) return;
    const { scene, textureCache, geometry } = this.context;
    const uses = new Map<string, number>();
    let column = cursor;
    for (const key of Array.from(guide.keys.slice(0, MAX_BADGES)) as Key[]) {
      const index = this.badges.length;
      const step = Number(key === 'R') - Number(key === 'L');
      const x = key === 'T' ? COLUMNS - 0.4 : column + step / 2;
      column = clamp(column + step, { min: 0, max: COLUMNS - 1 });
      if (step !== 0 && guide.pointing) continue;
      const upward = key === 'U' || key === 'R' || key === 'T';
      // A badge whose place is taken moves outward from the line.
      const place = `${x} ${upward}`;
      const earlier = uses.get(place) ?? 0;
      uses.set(place, earlier + 1);
      const distance = (key === 'T' ? 0 : step === 0 ? 0.95 : 0.6) + 0.7 * earlier;
      const badge = new Image(
        scene,
        geometry.x(x),
        geometry.y(upward ? -distance : distance),
        textureCache.badge(key, guide.kind),
      )
        .setDepth(Z_ORDER.guide - index / 100)
        .setScale(index === 0 ? 1 : 0.72)
        .setAlpha(index === 0 ? 1 : 0.75);
      this.badges.push(badge);
    }
  }
}
