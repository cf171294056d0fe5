import { type Signal, signal } from '@preact/signals';
import { clamp } from '../../core/common/range';
import { adaptedStep } from '../../core/match/adapt';
import { BotSeat } from '../../core/match/bot-seat';
import { TickClock } from '../../core/match/clock';
import type { TimedKey } from '../../core/match/key-log';
import { Match } from '../../core/match/match';
import { leaderOf, type MatchRecord } from '../../core/match/record';
import { type MatchSettings, type Players, STEP_MS } from '../../core/match/settings';
import { type Moment, takeOver } from '../../core/replay/take-over';
import { otherSeat, type RoundEvent, type Seat } from '../../core/rules/events';
import { isSolo, type Result } from '../../core/rules/goal';
import { activeSeats, type Round } from '../../core/rules/round';
import { Presentation } from '../arena/presentation';
import { Music } from '../audio/music';
import { playJingle } from '../audio/sounds';
import { type Command, commandFor } from '../input/bindings';
import type { ControlEvent } from '../input/controls';
import { bindings, HumanInput } from '../input/human-input';
import { isMenuControl } from '../input/menu-controls';
import { dangerOf, type Guide } from '../scene/show';
import { announcement } from '../shell/notices';
import { prefer, preferences, toggleMute } from '../storage/preferences';
import { thinkInWorker } from '../workers/workers';
import {
  type CampaignStage,
  noteUnderWay,
  recordBest,
  recordCampaignWin,
  recordResult,
} from './achievements';
import { Autosave } from './autosave';
import { Commentary } from './commentary';
import { Hints } from './hints';
import { describeAdaptation, describeSoloResult, describeWinner, seatNames } from './names';

export interface PlayRequest {
  settings: MatchSettings;
  speed?: number;
  /** Move the bot's step delay between rounds, toward an even match. */
  adapt?: boolean;
  campaign?: CampaignStage;
  takeOver?: { record: MatchRecord; moment: Moment; players: Players };
}

export type Phase = 'countdown' | 'playing' | 'round-over' | 'match-over';

const COUNT_MS = 600;
const COUNT_FROM = 3;
const BETWEEN_ROUNDS_MS = 3200;

const BEFORE_RESULT_MS = 1300;
/** After a pause, time to find the board again. A key cuts it short. */
const RESUME_MS = 600;
const STEP_NUDGE_MS = 50;

/** A match on the page: its countdowns, pauses and results, round the headless match. */
export class Session extends Presentation {
  readonly match: Match;
  readonly humans: readonly Seat[];
  readonly bots: readonly Seat[];
  readonly names: readonly string[];
  readonly input: HumanInput;
  readonly commentary: Commentary;
  readonly autosave: Autosave;
  readonly hints: Hints;

  readonly phase = signal<Phase>('countdown');
  readonly count = signal(0);
  readonly paused = signal(false);

  readonly players: Signal<Players>;
  /** What adapting did after the last round. */
  readonly adaptation = signal('');
  isPersonalBest = false;

  private readonly clock: TickClock;
  private readonly music = new Music();
  private phaseMs = 0;
  private resumeMs = 0;
  private watched: Promise<void> | null = null;
  private shownPlans: unknown[] = [];

  constructor(readonly request: PlayRequest) {
    super();
    const { settings, speed = 1, takeOver: from } = request;
    this.match = from
      ? takeOver(from.record, from.moment, from.players, thinkInWorker)
      : new Match(settings, thinkInWorker);
    const { players } = this.match;
    this.players = signal(players);
    this.humans = activeSeats(settings.goal).filter((seat) => players[seat].kind === 'human');
    this.bots = activeSeats(settings.goal).filter((seat) => players[seat].kind === 'bot');
    this.names = seatNames(players);
    this.clock = new TickClock(speed);
    if (speed !== 1) this.match.aids.add('speed');
    // A campaign level only goes on from where it stopped, which is no more help than a pause.
    if (from && !request.campaign) this.match.aids.add('takeover');
    this.input = new HumanInput(
      this.humans,
      () => (this.phase.peek() === 'playing' && !this.paused.peek() ? this.match.live : null),
      (seat, device) => this.match.devices[seat].add(device),
    );
    this.commentary = new Commentary(this.names, this.humans);
    this.hints = new Hints(this.humans);
    this.autosave = new Autosave(this.match);

    this.refresh();
  }

  get round(): Round {
    return this.match.live.round;
  }

  /** A campaign's opponents keep their own pace. */
  get tunable(): readonly Seat[] {
    return this.request.campaign ? [] : this.bots;
  }

  /** The match from its first tick, at the pace that it has now. */
  rematch(change: Partial<MatchSettings> = {}): PlayRequest {
    const { settings, players } = this.match;
    return {
      ...this.request,
      takeOver: undefined,
      settings: { ...settings, series: null, players, ...change },
    };
  }

  botSeat(seat: Seat): BotSeat | null {
    const source = this.match.live.seats[seat];
    return source instanceof BotSeat ? source : null;
  }

  guide(seat: Seat): Guide | null {
    if (this.round.result !== null || this.round.sides[seat].clearing !== null) return null;
    const bot = this.botSeat(seat);
    if (bot === null) return this.hints.guide(seat, this.input.pointing);
    return preferences.value.showThinking
      ? { kind: 'ghost', keys: bot.plan?.keys.slice(bot.pressed) ?? '' }
      : null;
  }

  control(event: ControlEvent): boolean {
    const inMenu = this.paused.peek() || this.phase.peek() === 'match-over' || this.failure.peek() !== null;
    if (this.input.control(event)) {
      // Keys still being pressed at the end hold back the result, so that they cannot choose from its menu.
      if (event.type === 'down' && this.match.decided)
        this.phaseMs = Math.min(this.phaseMs, BEFORE_RESULT_MS / 2);
      return !inMenu;
    }
    if (inMenu && isMenuControl(event.code)) return false;
    const command = event.code === 'Escape' && !inMenu ? 'pause' : commandFor(bindings.peek(), event.code);
    if (command === undefined || this.phase.peek() === 'match-over') return false;
    const repeats = command === 'faster' || command === 'slower';
    if (event.type === 'down' || (event.type === 'held' && repeats)) this.run(command);
    return true;
  }

  interrupted(): void {
    this.input.releaseAll();
    this.setPaused(true);
  }

  run(command: Command): void {
    if (command === 'pause') this.setPaused(!this.paused.peek());
    else if (command === 'mute') toggleMute();
    else if (command === 'thinking') prefer({ showThinking: !preferences.value.showThinking });
    else if (command === 'hint') this.hints.toggle();
    else this.nudgeStep(command === 'slower' ? STEP_NUDGE_MS : -STEP_NUDGE_MS);
  }

  setPaused(paused: boolean): void {
    if (this.match.decided) return;
    this.paused.value = paused;
    this.resumeMs = RESUME_MS;
    if (paused) void this.autosave.save();
  }

  setStep(seat: Seat, stepMs: number): void {
    const player = this.match.players[seat];
    if (player.kind !== 'bot' || player.stepMs === stepMs) return;
    this.match.setPlayer(seat, { ...player, stepMs });
    this.players.value = this.match.players;
  }

  override fail(error: unknown): void {
    void this.autosave.save();
    super.fail(error);
  }

  protected get keys(): TimedKey[][] {
    return this.match.live.keys;
  }

  protected play(elapsedMs: number): RoundEvent[] {
    if (this.paused.peek()) return [];
    this.input.repeatHeld(elapsedMs);
    // Capped, so that a stall while the page loads cannot swallow the countdown.
    this.phaseMs += Math.min(elapsedMs, COUNT_MS / 2);
    const phase = this.phase.peek();
    if (phase === 'countdown') this.countDown();
    if (phase === 'round-over') this.afterRound();
    this.resumeMs = this.input.hasKeys ? 0 : this.resumeMs - elapsedMs;
    return phase === 'playing' && this.resumeMs <= 0 ? this.playTicks(elapsedMs) : [];
  }

  private enter(phase: Phase): void {
    this.phase.value = phase;
    this.phaseMs = 0;
  }

  private countDown(): void {
    const count = Math.max(0, COUNT_FROM - Math.floor((this.phaseMs * this.clock.speed) / COUNT_MS));
    if (count !== this.count.peek()) playJingle(count > 0 ? 'count' : 'go');
    this.count.value = count;
    announcement.value = count > 0 ? `Round ${this.match.roundNumber}. Get ready.` : 'Go!';
    if (count > 0) return;
    this.enter('playing');
    if (this.request.campaign) noteUnderWay(this.request.campaign, this.autosave.label.id);
  }

  private playTicks(elapsedMs: number): RoundEvent[] {
    const { live } = this.match;
    const events: RoundEvent[] = [];
    const step = (): boolean => {
      if (live.round.result !== null || this.mustWait(live.awaited)) return false;
      events.push(...live.step());
      return true;
    };
    this.clock.advance(elapsedMs, step, this.input.hasKeys);

    const { sides, result } = live.round;
    this.input.follow(events);
    this.commentary.follow(live.round, events, elapsedMs);
    this.hints.follow(live.round, events);
    if (this.hints.on.peek()) this.match.aids.add('hints');
    this.showNewPlans();
    const watchedSeats = this.humans.length > 0 ? this.humans : this.bots;
    this.music.advance(elapsedMs, Math.max(...watchedSeats.map((seat) => dangerOf(sides[seat]))));
    this.autosave.advance(elapsedMs);
    if (result !== null) this.endRound(result);
    return events;
  }

  private mustWait(answer: Promise<void> | null): boolean {
    if (answer !== this.watched) answer?.catch((error: unknown) => this.fail(error));
    this.watched = answer;
    return answer !== null;
  }

  /** A plan arrives between events, and the thinking panel should not lag behind it. */
  private showNewPlans(): void {
    if (!preferences.value.showThinking) return;
    const plans = this.bots.map((seat) => this.botSeat(seat)?.plan);
    if (plans.some((plan, index) => plan !== this.shownPlans[index])) this.refresh();
    this.shownPlans = plans;
  }

  private endRound(result: Result): void {
    const { match, request, humans } = this;
    const { goal } = match.settings;
    const { winner } = result;
    playJingle(winner !== null && (humans.length === 0 || humans.includes(winner)) ? 'win' : 'lose');
    announcement.value = isSolo(goal)
      ? describeSoloResult(goal, result)
      : describeWinner(this.names, winner, 'round');
    if (match.decided) {
      recordResult(match);
      this.isPersonalBest = recordBest(match);
      if (request.campaign && leaderOf(match.finished) === 0) recordCampaignWin(request.campaign);
    }
    this.adaptation.value = '';
    this.enter('round-over');
    if (request.adapt && humans.length === 1 && !isSolo(goal)) this.adapt(otherSeat(humans[0]), winner);
    void this.autosave.save();
  }

  private adapt(seat: Seat, winner: Seat | null): void {
    const bot = this.match.players[seat];
    if (bot.kind !== 'bot' || winner === null) return;
    const stepMs = adaptedStep(bot, winner === seat, 1 - dangerOf(this.round.sides[winner]));
    this.adaptation.value = describeAdaptation(this.names[seat], bot.stepMs, stepMs);
    this.setStep(seat, stepMs);
  }

  private afterRound(): void {
    if (this.phaseMs < BEFORE_RESULT_MS) return;
    if (this.match.decided) {
      this.enter('match-over');
    } else if (this.phaseMs >= BETWEEN_ROUNDS_MS) {
      this.match.nextRound();
      this.hints.reset();
      this.enter('countdown');
      this.refresh();
    }
  }

  private nudgeStep(byMs: number): void {
    const seat = this.tunable.at(-1);
    const player = seat === undefined ? undefined : this.players.peek()[seat];
    if (seat !== undefined && player?.kind === 'bot')
      this.setStep(seat, clamp(player.stepMs + byMs, STEP_MS));
  }
}
