import { computed, signal } from '@preact/signals';
import type { MatchRecord } from '../../../core/match/record';
import type { RoundAnalysis } from '../../../core/replay/analysis';
import { markChainAhead } from '../../../core/replay/chain-ahead';
import { leadInTo } from '../../../core/replay/moment';
import { SEATS, type Seat } from '../../../core/rules/events';
import { type Keymap, LEAVE_TO_MENUS } from '../../platform/input/command-router';
import type { ReplayOpening } from '../../platform/navigation/routes';
import type { Guide } from '../../scene/scene-source';
import { PlaybackSession } from './playback-session';

const KEYS_AHEAD = 6;

/** One replay in the viewer, with the analysis of its current round and the keys that are to come. */
export class ReplaySession extends PlaybackSession {
  readonly humans: readonly Seat[];
  /** The only replay has every round that can be opened, so its analysis is never null. */
  readonly analysis = computed(() => this.analyses.value[0] as RoundAnalysis);
  readonly showsKeys = signal(false);
  /** While the replay is paused, each seat's next chain is numbered on its board. */
  readonly marks = computed(() =>
    SEATS.map((seat) =>
      this.playing.value
        ? []
        : markChainAhead(this.round.sides[seat], this.tick.value, this.analysis.value.clears[seat]),
    ),
  );

  constructor(
    readonly record: MatchRecord,
    { coachRound, pausedAt, attack }: ReplayOpening = {},
  ) {
    super([record]);
    this.humans = SEATS.filter((seat) => record.settings.players[seat].kind === 'human');
    this.playing.value = coachRound === undefined && pausedAt === undefined;
    this.roundIndex.value = (pausedAt ?? attack)?.roundIndex ?? coachRound ?? 0;
    if (attack !== undefined) this.watchFrom(leadInTo(attack).tick);
    else if (coachRound !== undefined) this.seek(this.analysis.peek().turn?.from.tick ?? 0);
    else this.seek(pausedAt?.tick ?? 0);
  }

  guide(seat: Seat): Guide {
    const keys = this.showsKeys.peek() ? this.keysToCome(seat) : '';
    return { kind: 'plan', keys, marks: this.marks.peek()[seat] };
  }

  keysToCome(seat: Seat): string {
    return this.playheads[0].playback.keysToCome(seat, KEYS_AHEAD);
  }

  override keymap(menuOpen: boolean): Keymap {
    const keymap = super.keymap(menuOpen);
    if (keymap === LEAVE_TO_MENUS) return keymap;
    return { ...keymap, commands: { ...keymap.commands, thinking: () => this.toggleKeys() } };
  }

  toggleKeys(): void {
    this.showsKeys.value = !this.showsKeys.peek();
  }
}
