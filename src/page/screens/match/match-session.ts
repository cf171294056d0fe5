import { type Signal, signal } from '@preact/signals';
import { placeOfSeed, type Scenery } from '../../../core/campaign/campaign';
import { clamp } from '../../../core/common/range';
import type { Flow, FlowListener, FlowState } from '../../../core/match/flow';
import type { HumanSeat } from '../../../core/match/human-seat';
import type { Match } from '../../../core/match/match';
import { seatNames } from '../../../core/match/names';
import { STEP_MS } from '../../../core/match/settings';
import type { Ghost } from '../../../core/race/ghost';
import type { Board } from '../../../core/rules/board';
import type { RoundEvent, Seat } from '../../../core/rules/events';
import type { Round } from '../../../core/rules/round';
import { soundtrack } from '../../platform/audio/soundtrack';
import { type Keymap, LEAVE_TO_MENUS } from '../../platform/input/command-router';
import type { ControlEvent } from '../../platform/input/controls';
import { HumanInput } from '../../platform/input/human-input';
import { pressesButton } from '../../platform/input/menu-controls';
import { preferences, toggleThinking } from '../../platform/storage/preferences';
import { type Guide, ownBoards, type ShownBoard, sourceOf } from '../../scene/scene-source';
import type { RoundWithKeys } from '../../ui/arena/readout';
import { Session } from '../../ui/arena/session';
import { Autosave } from './autosave';
import { Commentary } from './commentary';
import { Hints } from './hints';
import { ResultGuard } from './result-guard';

const STEP_NUDGE_MS = 50;
/** A player who did not ask for a pause plays on for a moment, so their keys reach its menu only after this rest. */
const KEY_REST_MS = 700;

/** All that differs between a match on this machine and one online. */
export interface Transport {
  readonly flow: Flow;
  /** Both seats are at this machine. Only then are there hints, and a pause whenever the window loses the focus. */
  readonly isLocal: boolean;
  /** The round to draw. Online, the player's own board runs ahead of the confirmed one. */
  readonly shown: RoundWithKeys;
  /** The match is paused, or it is waiting for the other player's keys. */
  readonly standsStill: boolean;
  /** Online, a pause is not granted once the player has used all of theirs. */
  requestPause(paused: boolean): void;
}

interface Options {
  transport: Transport;
  /** The human seats of the round in play, by seat. Each new round replaces them. */
  seats: readonly HumanSeat[];
  /** The id that the replay is saved under. It is null if the session is not to save one. */
  replayId: string | null;
  /** The bots whose step delay the player may change. */
  tunable?: readonly Seat[];
  /** The playback that runs beside the player's board in a race. */
  ghost?: Ghost | null;
  /** The backdrop and the music. If it is left out, the seed picks them. */
  place?: Scenery;
  /** What the mode adds, such as the logs of progress. */
  listeners?: readonly FlowListener[];
}

/** A match on the page, local or online. It shows the flow's state, and carries the player's controls to the flow. */
export class MatchSession extends Session implements FlowListener {
  readonly transport: Transport;
  readonly flow: Flow;
  readonly match: Match;
  readonly humans: readonly Seat[];
  readonly tunable: readonly Seat[];
  readonly input: HumanInput;
  readonly hints: Hints | null;
  readonly commentary: Commentary;
  readonly autosave: Autosave | null;
  readonly ghost: Ghost | null;
  readonly place: Scenery;
  /** The player's lead over the ghost or, once the ghost has stopped, a sentence that says so. */
  readonly ghostStanding = signal<number | string>(0);
  readonly state: Signal<FlowState>;
  readonly showsMenu = signal(false);
  readonly resultGuard = new ResultGuard();
  private menuTookPause = false;
  private stoodStill = false;
  /** How much longer the five keys must rest before they work the menu. */
  private keyRestMs = 0;
  private lastShown: unknown[] = [];

  constructor({ transport, seats, replayId, tunable = [], ghost = null, place, listeners = [] }: Options) {
    super();
    const { flow } = transport;
    this.transport = transport;
    this.flow = flow;
    this.match = flow.match;
    this.humans = flow.humans;
    this.tunable = tunable;
    this.ghost = ghost;
    this.place = place ?? placeOfSeed(flow.match.settings.seed);
    this.state = signal(flow.state);
    this.input = new HumanInput({
      humans: flow.humans,
      targetOf: (seat) => seats[seat],
      // Keys pressed at a board that stands still would all fall at once when it moves again.
      openRound: () => (flow.takesKeys && !transport.standsStill ? this.round : null),
      onUse: (seat, device) => flow.match.devices[seat].add(device),
    });
    this.hints = transport.isLocal && flow.humans.length > 0 ? new Hints(flow) : null;
    this.commentary = new Commentary(flow);
    this.autosave = replayId === null ? null : new Autosave(flow.match, replayId);
    // The autosave comes last, so that it saves what the others change.
    const all = [
      this,
      ghost,
      this.hints,
      this.commentary,
      soundtrack(flow, this.place),
      ...listeners,
      this.autosave,
    ];
    flow.listeners.push(...all.filter((listener) => listener !== null));
    this.refresh();
  }

  get names(): readonly string[] {
    return seatNames(this.flow.state.players);
  }

  get count(): number {
    return this.flow.state.count;
  }

  override get confirmed(): Round {
    return this.match.live.round;
  }

  override get boards(): readonly ShownBoard[] {
    const { ghost } = this;
    const quiet = ghost === null ? [] : [{ source: sourceOf(ghost.playhead), seat: ghost.seat, quiet: true }];
    return [...ownBoards(this), ...quiet];
  }

  override get ghostBoard(): Board | null {
    return this.ghost?.side.board ?? null;
  }

  changed(state: FlowState): void {
    this.state.value = state;
  }

  paused(): void {
    if (this.humans.length > 1) this.keyRestMs = KEY_REST_MS;
  }

  decided(): void {
    this.showsMenu.value = false;
  }

  failed(error: unknown): void {
    this.fail(error);
  }

  guide(seat: Seat): Guide | null {
    if (this.round.result !== null || this.round.sides[seat].clearing !== null) return null;
    if (this.humans.includes(seat)) return this.hints?.guide(seat, this.input.pointing) ?? null;
    const { plan, pressed } = this.match.live.sources[seat];
    return preferences.value.showThinking ? { kind: 'plan', keys: plan?.keys.slice(pressed) ?? '' } : null;
  }

  /** Opening the menu also pauses the match, unless the match is standing still already. */
  readonly openMenu = (): void => {
    if (this.flow.state.verdict !== null) return;
    this.showsMenu.value = true;
    this.menuTookPause = false;
    if (!this.transport.standsStill) this.pauseForMenu();
  };

  readonly closeMenu = (): void => {
    this.showsMenu.value = false;
    this.transport.requestPause(false);
  };

  keymap(menuOpen: boolean): Keymap {
    if (this.flow.state.phase === 'match-over' || this.failure.peek() !== null) return LEAVE_TO_MENUS;
    const commands = {
      pause: this.showsMenu.peek() ? this.closeMenu : this.openMenu,
      hint: () => this.hints?.nextStage(),
      thinking: this.flow.bots.length > 0 ? toggleThinking : undefined,
      faster: () => this.nudgeStep(-STEP_NUDGE_MS),
      slower: () => this.nudgeStep(STEP_NUDGE_MS),
    };
    if (menuOpen) return { commands, captures: this.keyRestMs > 0 ? 'play-keys' : 'nothing' };
    // In a round, even an unbound key would work whichever button has the focus.
    const captures = this.humans.length > 0 ? 'all-keys' : 'nothing';
    return { commands, shortcuts: { Escape: { run: this.openMenu } }, captures };
  }

  playKeyUsed({ type, code }: ControlEvent): boolean {
    if (this.flow.state.phase === 'match-over')
      return type === 'down' && pressesButton(code) && this.resultGuard.blocks();
    if (type === 'down') this.notePlay();
    if (this.keyRestMs > 0) this.keyRestMs = KEY_REST_MS;
    return false;
  }

  /** Call this for each key or touch of a player who may not have noticed that the match is over. */
  notePlay(): void {
    const { verdict, phase } = this.flow.state;
    if (verdict === null || phase === 'match-over') return;
    this.flow.holdResult();
    this.resultGuard.notePlay();
  }

  /** Online, no pause is spent on this: the player may only have clicked on a window beside the game. */
  override interrupted(): void {
    super.interrupted();
    if (!this.transport.isLocal) return;
    if (this.flow.takesKeys) this.keyRestMs = KEY_REST_MS;
    this.openMenu();
  }

  override fail(error: unknown): void {
    if (this.transport.isLocal) this.flow.setPaused(true);
    this.autosave?.stash();
    super.fail(error);
  }

  protected get shown(): RoundWithKeys {
    return this.transport.shown;
  }

  protected play(elapsedMs: number): RoundEvent[] {
    this.keyRestMs = this.flow.state.paused ? this.keyRestMs - elapsedMs : 0;
    this.resultGuard.advance(elapsedMs);
    this.followStandstill();
    const events = this.flow.advance(elapsedMs);
    if (this.ghost !== null) this.ghostStanding.value = this.ghost.lead ?? this.ghost.describeStop();
    // A new round or a bot's new plan comes with no event, and the panels should not lag behind either.
    const plans = preferences.value.showThinking ? this.match.live.sources.map(({ plan }) => plan) : [];
    const shown = [this.shown, ...plans];
    if (shown.some((part, index) => part !== this.lastShown[index])) this.refresh();
    this.lastShown = shown;
    return events;
  }

  /** Online, a standstill can end by itself, and play must not start again behind the menu. */
  private followStandstill(): void {
    const { transport } = this;
    if (this.stoodStill && !transport.standsStill && this.showsMenu.peek()) {
      if (!this.menuTookPause) this.pauseForMenu();
      this.showsMenu.value = transport.standsStill;
    }
    this.stoodStill = transport.standsStill;
  }

  private pauseForMenu(): void {
    this.menuTookPause = true;
    this.transport.requestPause(true);
  }

  private nudgeStep(byMs: number): void {
    const seat = this.tunable.at(-1);
    const player = seat === undefined ? undefined : this.flow.state.players[seat];
    if (seat !== undefined && player?.kind === 'bot')
      this.flow.setPace(seat, { ...player, stepMs: clamp(player.stepMs + byMs, STEP_MS) });
  }
}
