// The flow of an online match, whose keys come from the input logs.
import { Flow, type Stepper } from '../match/flow';
import { Match } from '../match/match';
import { createRecord } from '../match/record';
import { createSettings, personNamed } from '../match/settings';
import { verdictOn } from '../match/verdict';
import type { RoundEvent, Seat } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/timing';
import { ClockSync } from './clock-sync';
import { ROUND_SPAN, startOfRound } from './input-log';
import { Lockstep, type SharedState } from './lockstep';
import type { MatchTerms } from './protocol';

/** A watcher who is further behind than this skips to the present. */
const FAR_BEHIND_TICKS = 3 * TICKS_PER_SECOND;

function matchFromLogs({ seed, rows, wins, specials, names }: MatchTerms, { logs }: SharedState): Match {
  const [host, guest] = names.map(personNamed);
  const settings = createSettings(seed, [host, guest], { rows, wins, specials: [specials, specials] });
  const match: Match = new Match(createRecord(settings), (_player, { seat }) => ({
    keyFor: (_side, tick) => logs[seat].keyAt(startOfRound(match.roundNumber) + tick),
  }));
  return match;
}

/** A Flow that plays its rounds in lockstep. Its `match` holds only confirmed ticks, so it makes an ordinary record. */
export class OnlineFlow extends Flow {
  /** Only the seat of the player at this machine. It is empty for a watcher. */
  override readonly humans: readonly Seat[];
  readonly clockSync = new ClockSync();
  lockstep: Lockstep;

  /** The match opens at the point where the input logs end. */
  constructor(
    private readonly terms: MatchTerms,
    private readonly shared: SharedState,
  ) {
    super(matchFromLogs(terms, shared), terms.speed);
    this.humans = shared.own === null ? [] : [shared.own.seat];
    this.lockstep = this.openRound();
    this.skipFinishedRounds();
  }

  override advance(elapsedMs: number): RoundEvent[] {
    if (this.shared.own === null && this.isFarBehind) {
      this.lockstep = this.openRound();
      this.skipFinishedRounds();
      if (this.state.verdict === null) this.change({ phase: 'playing', count: 0 });
    }
    return super.advance(elapsedMs * this.clockSync.factor);
  }

  /** Play resumes with a countdown, because only the player who paused knows when the pause will end. */
  override setPaused(paused: boolean): void {
    if (paused === this.state.paused) return;
    super.setPaused(paused);
    if (!paused && this.state.phase === 'playing') this.change({ phase: 'countdown' });
  }

  /** Ends the match where it stands, after confirming every tick that both seats have played. */
  halt(): void {
    this.lockstep.settle();
    while (this.hasRoundToCome && this.shorterLogLength > this.lockstep.start + ROUND_SPAN) this.nextRound();
    if (this.state.verdict === null) this.conclude();
  }

  protected override get stepper(): Stepper {
    return this.lockstep;
  }

  protected override nextRound(): void {
    super.nextRound();
    this.lockstep = this.openRound();
  }

  private get shorterLogLength(): number {
    return Math.min(...this.shared.logs.map(({ length }) => length));
  }

  private get hasRoundToCome(): boolean {
    return this.lockstep.round.result !== null && !this.match.decided;
  }

  private get isFarBehind(): boolean {
    const intoNextRound = this.shorterLogLength - this.lockstep.start - ROUND_SPAN;
    const behind = Math.max(this.lockstep.backlog, intoNextRound);
    return this.state.verdict === null && behind > FAR_BEHIND_TICKS * this.terms.speed;
  }

  private openRound(): Lockstep {
    return new Lockstep(this.match.live, startOfRound(this.match.roundNumber), this.shared);
  }

  private skipFinishedRounds(): void {
    while (this.hasRoundToCome) this.nextRound();
    if (this.match.decided) this.conclude();
  }

  private conclude(): void {
    const verdict = verdictOn(this.match.record());
    this.change({ phase: 'round-over', count: 0, paused: false, verdict });
    this.tell((listener) => listener.decided?.(verdict));
  }
}
