// The flow of an online match, whose keys come from the input logs.
import type { Ending } from '../match/ending';
import { Flow, type Stepper } from '../match/flow';
import { Match } from '../match/match';
import { createRecord } from '../match/record';
import { createSettings, type Players, personNamed } from '../match/settings';
import { verdictOn } from '../match/verdict';
import type { RoundEvent, Seat } from '../rules/events';
import { TICKS_PER_SECOND } from '../rules/timing';
import { HashLog } from './hash-log';
import { type InputLog, ROUND_SPAN, startOfRound } from './input-log';
import type { InputSync } from './input-sync';
import { Lockstep, type SharedState } from './lockstep';
import type { MatchTerms } from './protocol';

/** A watcher who is further behind than this skips to the present. */
const FAR_BEHIND_TICKS = 3 * TICKS_PER_SECOND;

export const playersOf = ({ names }: MatchTerms): Players => [personNamed(names[0]), personNamed(names[1])];

function matchFromLogs(terms: MatchTerms, logs: readonly InputLog[]): Match {
  const { seed, ruleset, rows, wins, specials } = terms;
  const settings = createSettings(seed, playersOf(terms), {
    ruleset,
    rows,
    wins,
    specials: [specials, specials],
  });
  const match: Match = new Match(createRecord(settings), (_player, { seat }) => ({
    keyFor: (_side, tick) => logs[seat].keyAt(startOfRound(match.roundNumber) + tick),
  }));
  return match;
}

/**
 * A Flow that plays its rounds in lockstep. Its `match` holds only confirmed ticks, so it makes an ordinary record. It
 * gives no verdict of its own accord, because the result is for the two players to agree.
 */
export class OnlineFlow extends Flow {
  /** Only the seat of the player at this machine. It is empty for a watcher. */
  override readonly humans: readonly Seat[];
  readonly hashLog: HashLog;
  lockstep: Lockstep;
  /** The real time since the last frame. The flow's owner adds to it, and each frame sets it back to 0. */
  sinceFrameMs = 0;
  private readonly shared: SharedState;
  private halted = false;

  /** The match opens at the point where the input logs end. */
  constructor(
    private readonly terms: MatchTerms,
    private readonly sync: InputSync,
    own: SharedState['own'],
  ) {
    const logs = [...sync.logs];
    super(matchFromLogs(terms, logs), terms.speed);
    this.hashLog = new HashLog(logs);
    this.shared = { logs, hashLog: this.hashLog, own };
    this.humans = own === null ? [] : [own.seat];
    this.lockstep = this.openRound();
    this.skipFinishedRounds();
    // A player who comes back gets a countdown, but the match does not wait for a watcher.
    if (own === null && this.lockstep.round.tick > 0) this.change({ phase: 'playing' });
  }

  override advance(elapsedMs: number): RoundEvent[] {
    this.sinceFrameMs = 0;
    if (this.state.verdict === null && (this.halted || this.match.decided)) return [];
    if (this.shared.own === null && this.isFarBehind) {
      this.lockstep = this.openRound();
      this.skipFinishedRounds();
      this.change({ phase: 'playing', count: 0 });
    }
    return super.advance(elapsedMs * this.sync.clockSync.factor);
  }

  /** Play resumes with a countdown, because only the player who paused knows when the pause will end. */
  override setPaused(paused: boolean): void {
    if (paused === this.state.paused || this.halted) return;
    super.setPaused(paused);
    if (!paused && this.state.phase === 'playing') this.change({ phase: 'countdown' });
  }

  /** Stops play for good, and confirms every tick that both seats have played. Call it again if more keys arrive. */
  halt(): void {
    this.lockstep.settle();
    while (this.hasRoundToCome && this.sync.length > this.lockstep.start + ROUND_SPAN) this.nextRound();
    if (!this.halted) this.change({ phase: 'round-over', count: 0, paused: false });
    this.halted = true;
  }

  /** Leads a halted match on to its result screen. */
  conclude(ending: Ending): void {
    if (this.state.verdict !== null) return;
    const verdict = verdictOn({ ...this.match.record(), ending });
    this.change({ verdict });
    this.tell((listener) => listener.decided?.(verdict));
  }

  protected override get stepper(): Stepper {
    return this.lockstep;
  }

  protected override judge(): null {
    return null;
  }

  protected override nextRound(): void {
    super.nextRound();
    this.lockstep = this.openRound();
  }

  private get hasRoundToCome(): boolean {
    return this.lockstep.round.result !== null && !this.match.decided;
  }

  private get isFarBehind(): boolean {
    const intoNextRound = this.sync.length - this.lockstep.start - ROUND_SPAN;
    const behind = Math.max(this.lockstep.backlog, intoNextRound);
    return !this.halted && behind > FAR_BEHIND_TICKS * this.terms.speed;
  }

  private openRound(): Lockstep {
    return new Lockstep(this.match.live, startOfRound(this.match.roundNumber), this.shared);
  }

  private skipFinishedRounds(): void {
    while (this.hasRoundToCome) this.nextRound();
  }
}
