// How a seat played a round, read from its recording.
import type { MatchRecord } from '../match/record';
import { Playback } from '../replay/playback';
import { type RoundEvent, SEATS } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/timing';

/** Sums over some clears. A clear's time and keys run from the match before it to its own. */
export interface Play {
  clears: number;
  ticks: number;
  /** From the end of the chain before to the first key. */
  lookTicks: number;
  keys: number;
  /** In marbles, with every link. */
  cleared: number;
  sent: number;
  /** Clears that ran to a second link. */
  chains: number;
}

export const NO_PLAY: Play = { clears: 0, ticks: 0, lookTicks: 0, keys: 0, cleared: 0, sent: 0, chains: 0 };
const MEASURES = Object.keys(NO_PLAY) as (keyof Play)[];

/** Each of `plays` counts `weight` times. */
export function sumPlay(plays: readonly Play[], weight = 1): Play {
  const sum = { ...NO_PLAY };
  for (const play of plays) for (const measure of MEASURES) sum[measure] += weight * play[measure];
  return sum;
}

export interface Stretch extends Play {
  /** The most ticks in it with no key. */
  silence: number;
}

/** Cuts one seat's round into a stretch for each clear, and a last that ends in none. */
class Stretches {
  readonly all: Stretch[] = [{ ...NO_PLAY, silence: 0 }];
  private lastKey = 0;
  /** Null during a chain. */
  private freeSince: number | null = 0;

  hear(event: RoundEvent, tick: number): void {
    const [open, made] = [this.all[this.all.length - 1], this.all[this.all.length - 2]];
    if (event.type === 'key') {
      if (open.keys++ === 0) open.lookTicks = tick - (this.freeSince ?? tick);
      open.ticks += tick - this.lastKey;
      this.noteSilence(tick);
    } else if (event.type === 'remove') {
      made.cleared += event.cells.length;
      this.freeSince = tick;
    } else if (event.type === 'match') {
      (event.link === 1 ? open : made).sent += event.sent;
      if (event.link === 1) this.close(open);
      if (event.link === 2) made.chains++;
      this.freeSince = null;
    }
  }

  noteSilence(tick: number): void {
    const open = this.all[this.all.length - 1];
    open.silence = Math.max(open.silence, tick - this.lastKey);
    this.lastKey = tick;
  }

  private close(open: Stretch): void {
    open.clears = 1;
    this.all.push({ ...NO_PLAY, silence: 0 });
  }
}

/** By seat. `roundIndex` counts from 0. */
export function stretchesOf(record: MatchRecord, roundIndex: number): Stretch[][] {
  const playback = Playback.of(record, roundIndex);
  const seats = [new Stretches(), new Stretches()];
  while (!playback.ended) {
    const { tick } = playback.round;
    for (const event of playback.step()) seats[event.seat].hear(event, tick);
  }
  for (const seat of seats) seat.noteSilence(playback.ticks);
  return seats.map(({ all }) => all);
}

/** By seat, the sums over every clear of a match. */
export function clearsOf(record: MatchRecord): Play[] {
  const rounds = record.rounds.map((_, index) => stretchesOf(record, index));
  return SEATS.map((seat) =>
    sumPlay(rounds.flatMap((seats) => seats[seat]).filter(({ clears }) => clears > 0)),
  );
}

/** A silence is an absence once it is longer than this, and than so many of the player's usual clears. */
const AWAY_TICKS = 12 * TICKS_PER_SECOND;
const FAR_LONGER = 5;

/** The play while the player was there, and whether that was all of the round. */
export function whilePresent(stretches: readonly Stretch[]): { play: Play; throughout: boolean } {
  const times = stretches.filter(({ clears }) => clears > 0).map(({ ticks }) => ticks);
  const usual = times.sort((a, b) => a - b)[(times.length - 1) >> 1] ?? 0;
  const present = stretches.filter(({ silence }) => silence <= Math.max(AWAY_TICKS, FAR_LONGER * usual));
  // The end of a round cuts one clear short. That says nothing, unless the player was stuck on it.
  const telling = present.filter(({ clears, ticks }) => clears > 0 || ticks > FAR_LONGER * usual);
  return { play: sumPlay(telling), throughout: present.length === stretches.length };
}

export const keysASecond = ({ keys, ticks }: Play): number => (keys * TICKS_PER_SECOND) / ticks;

export const lookSeconds = ({ lookTicks, clears }: Play): number => lookTicks / TICKS_PER_SECOND / clears;
