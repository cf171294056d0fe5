import type { FlowListener } from '../match/flow';
import type { Match } from '../match/match';
import { Playhead } from '../replay/playhead';
import { loadOf } from '../rules/danger';
import type { Seat } from '../rules/events';
import type { Round } from '../rules/round';
import type { Side } from '../rules/side';
import { racedPart } from './attempt';
import type { RecordedSeat } from './course';
import { describeRoundEnd } from './words';

interface Measure {
  unit: string;
  /** More is better. */
  of(side: Side): number;
}

const SENT: Measure = { unit: 'marbles sent', of: ({ sent }) => sent };

/** What says who is ahead in a round, for each goal. */
const MEASURES: Record<Round['goal']['kind'], Measure> = {
  versus: SENT,
  free: SENT,
  timed: { ...SENT, unit: 'points' },
  quota: { unit: 'marbles cleared', of: ({ cleared }) => cleared },
  endless: { unit: 'free cells', of: (side) => -loadOf(side) },
};

/**
 * Plays one seat of a replay back beside a match, always at the same tick of the same round. It only reads the match,
 * so it cannot change it.
 */
export class Ghost implements FlowListener {
  readonly playhead: Playhead;
  /** Its seat in the replay. */
  readonly seat: Seat;

  /** `racer` is the player's seat in `match`. */
  constructor(
    { record, seat }: RecordedSeat,
    private readonly match: Pick<Match, 'live' | 'roundNumber'>,
    private readonly racer: Seat,
  ) {
    this.playhead = new Playhead(racedPart(record));
    this.seat = seat;
  }

  /** A new round is dealt with a change of state, and ticks come with a frame of play. */
  readonly changed = (): void =>
    this.playhead.playTo({ roundIndex: this.match.roundNumber - 1, tick: this.match.live.round.tick });
  readonly played = this.changed;

  get side(): Side {
    return this.playhead.round.sides[this.seat];
  }

  /** What `lead` is counted in. */
  get unit(): string {
    return this.measure.unit;
  }

  /** How far the player is ahead in this round, which is negative if they are behind. It is null once the ghost has stopped. */
  get lead(): number | null {
    const { hasRound, playback, round } = this.playhead;
    // A timed score stands once it is made, so the player can still chase it.
    const isFinalScore = round.goal.kind === 'timed' && round.result !== null;
    if (!hasRound || (playback.ended && !isFinalScore)) return null;
    return this.measure.of(this.match.live.round.sides[this.racer]) - this.measure.of(this.side);
  }

  /** Says why there is no `lead`. */
  describeStop(): string {
    return describeRoundEnd(this.playhead, this.seat);
  }

  private get measure(): Measure {
    return MEASURES[this.playhead.round.goal.kind];
  }
}
