import type { RoundEvent, Seat } from '../rules/events';
import { activeSeats, type KeyFor, type Round, stepRound } from '../rules/round';
import { BotSeat, type Think } from './bot-seat';
import { HumanSeat } from './human-seat';
import { formatKeys, parseKeys, type TimedKey } from './key-log';
import { outcomeOf, type RoundRecord, type SeatChange, seatNumber } from './record';
import type { Player, Players } from './settings';

export type History = Pick<RoundRecord, 'keys' | 'changes'>;

/** A round in play: it takes keys from each seat, feeds them to the rules and records them. */
export class LiveRound {
  readonly seats: (HumanSeat | BotSeat)[];
  readonly keys: TimedKey[][];
  private readonly changes: SeatChange[];

  /** `history` is how a round that is taken over got to where it is. */
  constructor(
    readonly round: Round,
    players: Players,
    private readonly depth: number,
    private readonly think: Think,
    history: History = { keys: ['', ''], changes: [] },
  ) {
    this.seats = activeSeats(round.goal).map((seat) => this.seatPlayer(seat, players[seat]));
    this.keys = history.keys.map(parseKeys);
    this.changes = [...history.changes];
  }

  /** A bot's answer that must arrive before the next step. Game time stands still until then. */
  get awaited(): Promise<void> | null {
    for (const source of this.seats) {
      if (source instanceof BotSeat && source.awaited !== null) return source.awaited;
    }
    return null;
  }

  step(): RoundEvent[] {
    const { tick } = this.round;
    const events = stepRound(this.round, this.keyFor);
    for (const event of events) {
      if (event.type === 'key') this.keys[event.seat].push({ tick, key: event.key });
    }
    for (const source of this.seats) source.afterTick(events);
    return events;
  }

  setPlayer(seat: Seat, player: Player): void {
    const source = this.seats[seat];
    if (source instanceof BotSeat && player.kind === 'bot' && player.name === source.bot.name)
      source.bot = player;
    else this.seats[seat] = this.seatPlayer(seat, player);
    const change = { tick: this.round.tick, seat: seatNumber(seat), player };
    // A slider dragged during a pause would otherwise leave a change for every notch.
    const earlier = this.changes.findIndex(({ tick, seat }) => tick === change.tick && seat === change.seat);
    this.changes[earlier < 0 ? this.changes.length : earlier] = change;
  }

  record(): RoundRecord {
    const [first, second] = this.keys.map(formatKeys);
    return { keys: [first, second], changes: [...this.changes], ...outcomeOf(this.round) };
  }

  private readonly keyFor: KeyFor = (side, tick) => this.seats[side.seat].keyFor(side, tick);

  private seatPlayer(seat: Seat, player: Player): HumanSeat | BotSeat {
    return player.kind === 'human'
      ? new HumanSeat(seat)
      : new BotSeat(player, seat, this.round, this.depth, this.think);
  }
}
