import { type RoundEvent, SEATS, type Seat } from '../rules/events';
import { activeSeats, type Round, stepRound } from '../rules/round';
import { formatKeys, parseKeys, type TimedKey } from './key-log';
import { type KeySource, type KeySourceFactory, recordedKeys, type SpokenNote } from './key-source';
import type { Note } from './notes';
import { outcomeOf, type RoundRecord, type SeatChange, seatNumber, seatOf, withPlayer } from './record';
import type { Player, Players } from './settings';

/** A round in play: it takes keys from each seat's source, feeds them to the rules and records them. */
export class LiveRound {
  readonly sources: KeySource[] = [];
  /** The keys played so far, indexed by seat. */
  readonly keys: TimedKey[][] = [[], []];
  private readonly changes: SeatChange[] = [];
  private readonly notes: Note[] = [];
  /** The text of each seat's latest note, so that a repeated note is recorded only once. */
  private readonly noted = ['', ''];

  constructor(
    readonly round: Round,
    public players: Players,
    private readonly depth: number,
    private readonly createSource: KeySourceFactory,
  ) {
    for (const seat of activeSeats(round.goal)) this.reseat(seat);
  }

  get hasKeys(): boolean {
    return this.sources.some(({ hasKeys }) => hasKeys);
  }

  /** Calls `prepare` on every source. Returns a promise to wait for before the next step, or null if all are ready. */
  prepare(): Promise<void> | null {
    let awaited: Promise<void> | null = null;
    for (const source of this.sources) awaited = source.prepare?.() ?? awaited;
    return awaited;
  }

  step(): RoundEvent[] {
    if (this.prepare() !== null) throw new Error('A seat is not ready for the next tick');
    const { tick } = this.round;
    const events = this.play(this.sources);
    for (const seat of SEATS) this.note(seat, this.sources[seat]?.said ?? { tick, text: '' });
    return events;
  }

  /** Plays a recording of this round. The sources see every tick, so they end up as they were when it stopped. */
  follow({ keys, changes, notes = [], ticks }: Omit<RoundRecord, 'over' | 'winner' | 'hash'>): void {
    for (const note of notes) if (note.tick < ticks) this.note(seatOf(note.seat), note);
    const recording = keys.map((log) => recordedKeys(parseKeys(log)));
    const playTo = (tick: number): void => {
      while (this.round.tick < Math.min(tick, ticks) && this.round.result === null) this.play(recording);
    };
    for (const { tick, seat, player } of changes) {
      playTo(tick);
      this.setPlayer(seatOf(seat), player);
    }
    playTo(ticks);
  }

  setPlayer(seat: Seat, player: Player): void {
    if (JSON.stringify(player) === JSON.stringify(this.players[seat])) return;
    this.players = withPlayer(this.players, seat, player);
    if (!this.sources[seat]?.become?.(player)) this.reseat(seat);
    const change = { tick: this.round.tick, seat: seatNumber(seat), player };
    // A slider dragged during a pause would otherwise leave a change for every notch.
    const earlier = this.changes.findIndex(({ tick, seat }) => tick === change.tick && seat === change.seat);
    this.changes[earlier < 0 ? this.changes.length : earlier] = change;
  }

  /** Gives the seat a new key source, so that its player starts afresh from this tick. */
  reseat(seat: Seat): void {
    this.sources[seat] = this.createSource(this.players[seat], {
      seat,
      round: this.round,
      depth: this.depth,
    });
  }

  record(): RoundRecord {
    const [first, second] = this.keys.map(formatKeys);
    const notes = this.notes.length > 0 && { notes: [...this.notes] };
    return { keys: [first, second], changes: [...this.changes], ...outcomeOf(this.round), ...notes };
  }

  private note(seat: Seat, { tick, text }: SpokenNote): void {
    if (text !== this.noted[seat]) this.notes.push({ tick, seat: seatNumber(seat), text });
    this.noted[seat] = text;
  }

  private play(pressing: readonly KeySource[]): RoundEvent[] {
    const { tick } = this.round;
    const events = stepRound(this.round, (side) => pressing[side.seat].keyFor(side, tick));
    for (const event of events) {
      if (event.type === 'key') this.keys[event.seat].push({ tick, key: event.key });
    }
    for (const source of this.sources) source.afterTick?.(events);
    return events;
  }
}
