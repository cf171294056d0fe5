import { type Signal, signal } from '@preact/signals';
import type { FlowListener, FlowState } from '../../core/match/flow';
import { seatNames } from '../../core/match/names';
import type { Lockstep } from '../../core/online/lockstep';
import type { OnlineFlow } from '../../core/online/online-flow';
import type { OnlineMatch } from '../../core/online/online-match';
import type { RoundEvent, Seat } from '../../core/rules/events';
import type { Round } from '../../core/rules/round';
import { Presentation } from '../arena/presentation';
import { soundtrack } from '../audio/soundtrack';
import { openDialogs } from '../components/screen';
import { commandFor } from '../input/bindings';
import { type ControlEvent, isBrowserKey } from '../input/controls';
import { bindings, HumanInput } from '../input/human-input';
import { isMenuControl } from '../input/menu-controls';
import { Autosave } from '../play/autosave';
import { Commentary } from '../play/commentary';
import { toggleMute } from '../storage/preferences';
import type { Room } from './room';

/** A match in a room, on the page: it shows the flow, and carries the controls in. */
export class OnlineSession extends Presentation implements FlowListener {
  readonly flow: OnlineFlow;
  readonly humans: readonly Seat[];
  readonly names: readonly string[];
  readonly state: Signal<FlowState>;
  readonly input: HumanInput;
  readonly commentary: Commentary;
  /** A watcher keeps no replay. */
  readonly autosave: Autosave | null;
  readonly menuOpen = signal(false);
  private menuPaused = false;
  private stoodStill = false;
  private lastShown: Lockstep | null = null;

  constructor(
    readonly room: Room,
    readonly online: OnlineMatch,
  ) {
    super();
    const { flow, terms } = online;
    this.flow = flow;
    this.humans = flow.humans;
    this.names = seatNames(flow.state.players);
    this.state = signal(flow.state);
    // Keys pressed at a board that stands still would all fall at once when it moves.
    const openRound = (): Round | null => (flow.takesKeys && !this.standsStill ? this.round : null);
    this.input = new HumanInput(flow.humans, room.humans, openRound, (seat, device) =>
      flow.match.devices[seat].add(device),
    );
    this.commentary = new Commentary(flow);
    this.autosave =
      flow.humans.length > 0 ? new Autosave(flow.match, `${terms.guest}-${terms.number}`) : null;
    flow.listeners.push(this, this.input, this.commentary, soundtrack(flow), this.autosave ?? {});
    this.refresh();
  }

  override get confirmed(): Round {
    return this.flow.match.live.round;
  }

  get count(): number {
    return this.flow.state.count;
  }

  changed(state: FlowState): void {
    this.state.value = state;
  }

  decided(): void {
    this.menuOpen.value = false;
    void this.autosave?.save();
  }

  guide(): null {
    return null;
  }

  /** Takes a pause, if there is one left and the match is not standing still anyway. */
  openMenu(): void {
    if (this.online.ending !== null) return;
    this.menuOpen.value = true;
    this.menuPaused = false;
    if (!this.standsStill) this.pauseForMenu();
  }

  closeMenu(): void {
    this.menuOpen.value = false;
    this.room.act(() => this.online.setPausing(false));
  }

  control(event: ControlEvent): boolean {
    const inMenu = openDialogs.peek().length > 0;
    if (this.input.control(event)) {
      if (event.type === 'down') this.flow.holdResult();
      return !inMenu;
    }
    if (inMenu && isMenuControl(event.code)) return false;
    const command = event.code === 'Escape' && !inMenu ? 'pause' : commandFor(bindings.peek(), event.code);
    if (command !== 'pause' && command !== 'mute')
      return !inMenu && this.humans.length > 0 && !isBrowserKey(event.code);
    if (event.type !== 'down') return true;
    if (command === 'mute') toggleMute();
    else if (this.menuOpen.peek()) this.closeMenu();
    else this.openMenu();
    return true;
  }

  /** No pause is spent on it: a window beside this one has the focus, or the other player is told to wait. */
  interrupted(): void {
    this.input.releaseAll();
  }

  override fail(error: unknown): void {
    this.autosave?.stash();
    super.fail(error);
  }

  protected get shown(): Lockstep {
    return this.flow.lockstep;
  }

  protected play(elapsedMs: number): RoundEvent[] {
    if (this.stoodStill && !this.standsStill && this.menuOpen.peek()) {
      // Play must not start again behind the menu.
      if (!this.menuPaused) this.pauseForMenu();
      this.menuOpen.value = this.standsStill;
    }
    this.stoodStill = this.standsStill;
    if (openDialogs.peek().length > 0) this.input.releaseAll();
    this.input.repeatHeld(elapsedMs);
    const events = this.flow.advance(elapsedMs);
    if (this.lastShown !== this.shown) this.refresh();
    this.lastShown = this.shown;
    return events;
  }

  private pauseForMenu(): void {
    this.menuPaused = true;
    this.room.act(() => this.online.setPausing(true));
  }

  private get standsStill(): boolean {
    return this.flow.state.paused || this.online.patienceMs !== null;
  }
}
