import { CUT_OFF, type Ending } from '../match/ending';
import { START_POSITION } from '../match/match';
import { type Device, leaderOf, type MatchRecord, seatNumber } from '../match/record';
import { otherSeat, SEATS, type Seat } from '../rules/events';
import { Agreement } from './agreement';
import type { Contact } from './contact';
import { InputSync, type SyncMessage } from './input-sync';
import { AWAY_MS, CONFIRM_MS, PATIENCE_MS } from './limits';
import type { SharedState } from './lockstep';
import { OnlineFlow } from './online-flow';
import { Pauses } from './pauses';
import type { CopyMessage, KeysMessage, MatchStatus, MatchTerms, SavedMatch } from './protocol';
import { matchIdOf } from './room-config';
import { Wait } from './wait';

/** The result may come just before the last keys. The boards are given this long to show the knock-out themselves. */
const KNOCK_OUT_MS = 1500;

/** One match in a room, as one page sees it: its keys, its flow, its pauses, its waits and its ending. */
export class OnlineMatch {
  readonly id: string;
  readonly sync: InputSync;
  readonly agreement: Agreement;
  readonly pauses = new Pauses();
  readonly wait = new Wait();
  /** Null while this page is catching up with the keys. */
  flow: OnlineFlow | null = null;
  private readonly seat: Seat | null;
  private readonly devices = [new Set<Device>(), new Set<Device>()];
  private stoppedMs = 0;

  /** `start` is "fresh" if this page saw the match begin. Otherwise it is what the page had stored, if anything. */
  constructor(
    readonly terms: MatchTerms,
    private readonly own: SharedState['own'],
    private readonly contact: Contact,
    start: 'fresh' | SavedMatch | null,
  ) {
    this.id = matchIdOf(terms);
    this.seat = own?.seat ?? null;
    this.sync = new InputSync(this.id, terms.speed, this.seat, start === 'fresh');
    this.agreement = new Agreement(this.seat);
    if (start !== 'fresh' && start !== null) {
      for (const seat of SEATS) this.sync.logs[seat].extend(start.logs[seat]);
      this.hearStatus(start.status, null);
    }
    this.updateFlow();
  }

  /** Whether play has stopped for good. The result may not be settled yet. */
  get stopped(): boolean {
    return this.agreement.result !== null || this.agreement.ownClaim !== null;
  }

  /** Whether there has been time to settle the result, and for the player to read it. */
  get isLongOver(): boolean {
    return this.stoppedMs >= CONFIRM_MS;
  }

  /** The ending to show. If a claim stays unsettled, the match counts as cut off until a result does come. */
  get ending(): Ending | null {
    const { result, ownClaim } = this.agreement;
    if (result !== null) return { how: result.how, winner: result.winner };
    return ownClaim?.how === 'cut-off' || this.isLongOver ? CUT_OFF : null;
  }

  /** How many matches each seat has won in this room, including this one once it has a result. */
  get score(): [number, number] {
    const [host, guest] = SEATS.map(
      (seat) => this.terms.score[seat] + Number(this.agreement.result?.winner === seatNumber(seat)),
    );
    return [host, guest];
  }

  /** Whether this page has no frames in which to play, as when drawing has failed. */
  get isFrozen(): boolean {
    return !this.stopped && this.flow !== null && this.flow.sinceFrameMs >= AWAY_MS;
  }

  /** A player who has been kept waiting may leave with no winner named, where otherwise they would have to resign. */
  get mayCallOff(): boolean {
    return !this.stopped && this.wait.elapsedMs >= AWAY_MS;
  }

  /** Changes whenever the replay does. */
  get position(): string {
    return `${this.flow?.match.position ?? START_POSITION} ${this.recordedEnding?.how}`;
  }

  /** The replay so far. */
  record(): MatchRecord {
    const { match } = this.flow ?? this.openFlow(null);
    const ending = this.recordedEnding;
    return { ...match.record(), ...(ending && { ending }) };
  }

  status(): MatchStatus {
    return {
      id: this.id,
      pauses: [this.pauses.taken[0], this.pauses.taken[1]],
      pausing: this.seat !== null && this.pauses.leftMs[this.seat] > 0,
      claims: [...this.agreement.claims],
      result: this.agreement.result,
      devices: [[...this.devices[0]], [...this.devices[1]]],
    };
  }

  save(): SavedMatch {
    return { status: this.status(), logs: [this.sync.logs[0].slice(), this.sync.logs[1].slice()] };
  }

  setPausing(pausing: boolean): void {
    if (this.seat === null) return;
    if (pausing && !this.stopped) this.pauses.begin(this.seat);
    else this.pauses.end(this.seat);
    this.updateFlow();
  }

  resign(): void {
    if (this.seat !== null) this.claim('resigned', otherSeat(this.seat));
  }

  callOff(): void {
    this.claim('cut-off', null);
  }

  /** `from` is the player who has just sent the status. It is null for one that was stored, which starts no pause. */
  hearStatus(status: MatchStatus, from: Seat | null): void {
    if (status.id !== this.id) return;
    if (from !== null) this.pauses.follow(from, status.pauses[from], status.pausing);
    if (this.seat !== null) this.pauses.count(this.seat, status.pauses[this.seat]);
    for (const seat of SEATS) for (const device of status.devices[seat]) this.devices[seat].add(device);
    // A player who comes back having given the match up does not escape the blame for the wait.
    if (this.seat !== null && status.claims[otherSeat(this.seat)]?.how === 'cut-off')
      this.claimIfAbandoned(this.seat);
    this.agreement.hear(status);
  }

  hearKeys(from: Seat, keys: KeysMessage | CopyMessage): void {
    const logs = [...this.sync.logs];
    if (keys.kind === 'copy') this.sync.hearCopy(keys);
    else this.sync.hearKeys(from, keys);
    if (!this.sync.live || logs.some((log, seat) => log !== this.sync.logs[seat])) this.flow = null;
    if (keys.kind === 'keys' && keys.check !== null && this.flow?.hashLog.contradicts(keys.check))
      this.claim('differed', null);
    this.updateFlow();
  }

  /**
   * Lets real time pass, which it does even when no frames are drawn. `present` says whether the player can see this
   * page. Returns the messages that are due to be sent.
   */
  advance(elapsedMs: number, present: boolean): SyncMessage[] {
    this.pauses.advance(elapsedMs);
    if (this.flow !== null) this.flow.sinceFrameMs += elapsedMs;
    if (this.flow?.match.decided) this.claim('played', leaderOf(this.flow.match.finished));
    if (this.stopped) this.stoppedMs += elapsedMs;
    this.updateWait(elapsedMs, present);
    this.updateFlow();
    return this.sync.advance(elapsedMs, this.flow?.hashLog.latest ?? null);
  }

  /** The rounds of a replay must not name a winner before the players have settled on one. */
  private get recordedEnding(): Ending | null {
    return this.ending ?? (this.stopped || this.flow?.match.decided ? CUT_OFF : null);
  }

  private isWaiting(present: boolean): boolean {
    const { flow, seat, contact } = this;
    if (this.stopped || this.pauses.holder !== null) return false;
    // While the other player is there, it is they who are waiting, and who will end the match.
    if (seat !== null && !present) return contact.isAway(otherSeat(seat));
    return flow === null || flow.match.decided || (flow.takesKeys && flow.lockstep.starved);
  }

  private updateWait(elapsedMs: number, present: boolean): void {
    const { seat, contact, wait } = this;
    const missing = SEATS.map((each) =>
      each === seat ? !present || !contact.online : contact.isMissing(each),
    );
    if (this.isWaiting(present)) wait.advance(elapsedMs, missing);
    else wait.end();
    if (seat === null || wait.elapsedMs < PATIENCE_MS) return;
    this.claimIfAbandoned(seat);
    this.callOff();
  }

  private claimIfAbandoned(seat: Seat): void {
    if (this.wait.blames(otherSeat(seat))) this.claim('abandoned', seat);
  }

  /** Only the first claim counts. */
  private claim(how: Ending['how'], winner: Seat | null): void {
    const position = this.flow === null ? null : this.sync.length;
    this.agreement.claim({ how, winner: winner === null ? null : seatNumber(winner), position });
  }

  private updateFlow(): void {
    const { sync, ending } = this;
    const end = this.agreement.result ?? this.agreement.ownClaim;
    // A page that has every key of a match which is over needs nobody's help to show it.
    if (typeof end?.position === 'number' && sync.length >= end.position) sync.live = true;
    const isNew = this.flow === null;
    // Boards that stop short of the knock-out would show a false score, so there are none until the last keys come.
    const lacksKnockOut =
      end?.how === 'played' && sync.length < (end.position ?? 0) && !this.flow?.match.decided;
    if (lacksKnockOut && (isNew || this.stoppedMs >= KNOCK_OUT_MS)) this.flow = null;
    else if (isNew && sync.live) this.flow = this.openFlow(this.own);
    const { flow } = this;
    flow?.setPaused(!this.stopped && this.pauses.holder !== null);
    if (flow === null || end === null) return;
    if (end.how === 'played' && !flow.match.decided && !isNew && this.stoppedMs < KNOCK_OUT_MS) return;
    flow.halt();
    if (ending !== null) flow.conclude(ending);
  }

  private openFlow(own: SharedState['own']): OnlineFlow {
    const flow = new OnlineFlow(this.terms, this.sync, own);
    for (const seat of SEATS) flow.match.devices[seat] = this.devices[seat];
    return flow;
  }
}
