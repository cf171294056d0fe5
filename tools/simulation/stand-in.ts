// Scripted stand-ins for people: they pause unevenly, press wrong keys, and some build chains.
import { longestChain } from '../../src/core/ai/chains';
import { createMaster, MASTER_BUDGET } from '../../src/core/ai/master/master';
import { planWith } from '../../src/core/ai/plain-planners';
import { plan } from '../../src/core/ai/planners';
import { type BotView, botView } from '../../src/core/ai/view';
import type { KeySource, SeatContext } from '../../src/core/match/key-source';
import { KEYS, type Key } from '../../src/core/rules/board';
import type { RoundEvent } from '../../src/core/rules/events';
import { createStream, drawBelow, type Stream } from '../../src/core/rules/random';
import type { Side } from '../../src/core/rules/side';
import { msToTicks } from '../../src/core/rules/timing';
import { drawUniform } from './random';

const hastyMaster = createMaster({ ...MASTER_BUDGET, width: 60 });

interface Style {
  /** Roughly how many keys this style needs for a clear. */
  keys: number;
  /** Roughly how long each clear must take for a player of this style to have the even delay `evenMs`. */
  clearMs(evenMs: number): number;
  think(view: BotView, depth: number): string;
}

const STYLES = {
  paper: {
    keys: 3.2,
    clearMs: (evenMs) => 3.4 * evenMs,
    think: (view, depth) => plan('paper', view, depth).keys,
  },
  exact: {
    keys: 2.9,
    clearMs: (evenMs) => 3.4 * evenMs,
    think: (view, depth) => plan('exact', view, depth).keys,
  },
  chains: {
    keys: 3.5,
    clearMs: (evenMs) => 5 * evenMs,
    think: (view, depth) => longestChain(view.board, 4).keys || plan('exact', view, depth).keys,
  },
  bursts: {
    keys: 4,
    clearMs: (evenMs) => 60 * evenMs ** 0.66,
    think: (view, depth) => planWith(hastyMaster, view, depth).keys,
  },
} satisfies Record<string, Style>;

const STYLE_CYCLE = ['paper', 'exact', 'chains', 'paper', 'exact', 'bursts'] as const;

export interface StandIn {
  kind: 'stand-in';
  style: keyof typeof STYLES;
  /** The step delay and the pause are means, around which each step and pause is drawn. */
  stepMs: number;
  pauseMs: number;
  /** The standard deviation of the logarithm of a pause. For a step it is half of this. */
  unevenness: number;
  /** The share of keys that are drawn at random. */
  wrongKeys: number;
}

/** Draws `count` stand-ins, whose even delays range from about `fastestMs` to about `slowestMs`. */
export function drawStandIns(seed: string, count: number, fastestMs: number, slowestMs: number): StandIn[] {
  return Array.from({ length: count }, (_, index) => {
    const stream = createStream('cast', seed, index);
    const often = (most: number): number => Math.max(0, 1.4 * drawUniform(stream) - 0.4) * most;
    const style = STYLE_CYCLE[index % STYLE_CYCLE.length];
    const clearMs = STYLES[style].clearMs(fastestMs * (slowestMs / fastestMs) ** (index / (count - 1)));
    const [unevenness, wrongKeys] = [often(0.6), often(0.2)];
    const pauseMs = Math.round(0.8 * drawUniform(stream) * (clearMs - 400));
    const keys = STYLES[style].keys / (1 - 1.5 * wrongKeys);
    const stepMs = Math.round((clearMs - pauseMs - 280) / (keys - 1));
    return { kind: 'stand-in', style, stepMs, pauseMs, unevenness, wrongKeys };
  });
}

/** Plays a human seat as a stand-in: it plans like a bot, but with uneven timing and some wrong keys. */
export class StandInSeat implements KeySource {
  private keys = '';
  private dueTick: number;
  /** The pause, in ticks, that the stand-in will take after the chain that is under way. */
  private looking = 0;

  constructor(
    private readonly standIn: StandIn,
    private readonly place: SeatContext,
    private readonly stream: Stream,
  ) {
    this.dueTick = this.step() + this.pause();
  }

  keyFor(side: Side, tick: number): Key | null {
    if (side.clearing !== null || tick < this.dueTick) return null;
    const { style, stepMs, wrongKeys } = this.standIn;
    const { round, seat, depth } = this.place;
    this.dueTick = tick + this.step();
    this.keys ||= STYLES[style].think(botView(round, seat, tick, stepMs), depth);
    const meant = this.keys[0] as Key;
    const key = drawUniform(this.stream) < wrongKeys ? KEYS[drawBelow(this.stream, KEYS.length)] : meant;
    this.keys = key === meant ? this.keys.slice(1) : '';
    return key;
  }

  afterTick(events: readonly RoundEvent[]): void {
    const { round, seat } = this.place;
    for (const event of events) {
      if (event.seat !== seat) continue;
      if (event.type === 'run' || (event.type === 'key' && event.blocked)) this.keys = '';
      if (event.type === 'run' && event.link === 1) this.looking = this.pause();
    }
    const { clearing } = round.sides[seat];
    if (clearing !== null) this.dueTick = Math.max(this.dueTick, clearing.until + this.looking);
  }

  private step(): number {
    return this.ticksAround(this.standIn.stepMs, this.standIn.unevenness / 2);
  }

  private pause(): number {
    return this.ticksAround(this.standIn.pauseMs, this.standIn.unevenness);
  }

  /** Draws a number of ticks from a log-normal distribution with this mean, by the Box-Muller transform. */
  private ticksAround(meanMs: number, spread: number): number {
    const [radius, angle] = [drawUniform(this.stream), drawUniform(this.stream)];
    const normal = Math.sqrt(-2 * Math.log(radius)) * Math.cos(2 * Math.PI * angle);
    return msToTicks(meanMs * Math.exp(spread * normal - spread ** 2 / 2));
  }
}
