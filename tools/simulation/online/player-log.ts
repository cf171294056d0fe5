// Checks that online play never shows a player a false picture of their own board.
import type { TimedKey } from '../../../src/core/match/key-log';
import { type KeySource, recordedKeys } from '../../../src/core/match/key-source';
import type { MatchRecord } from '../../../src/core/match/record';
import type { MatchSettings } from '../../../src/core/match/settings';
import { startMatch } from '../../../src/core/match/start';
import type { OnlineFlow } from '../../../src/core/online/online-flow';
import type { Seat } from '../../../src/core/rules/events';
import { formatBoard } from '../../../src/core/rules/notation';
import type { Stream } from '../../../src/core/rules/random';
import type { Round } from '../../../src/core/rules/round';
import type { Side } from '../../../src/core/rules/side';
import type { KeyScript } from '../checked-match';

const lookOf = ({ board, counter, sent }: Side): string => `${formatBoard(board)} ${counter.value} ${sent}`;

/** Presses a simulated player's keys, and records each key and every board that the player saw. */
export class PlayerLog {
  /** One entry for each round, from index 0. `looks` holds the player's own board as text, after each tick. */
  readonly rounds: { keys: TimedKey[]; looks: string[]; overflowed: boolean }[] = [];

  constructor(
    private readonly seat: Seat,
    private readonly keyScript: KeyScript,
    private readonly stream: Stream,
  ) {}

  /** The key source for one round. `roundNumber` is a function because it is read afresh at each tick. */
  source(round: Round, roundNumber: () => number): KeySource {
    return {
      keyFor: (side, tick) => {
        const key = this.keyScript(side, this.stream);
        if (key !== null) this.notes(roundNumber()).keys.push({ tick, key });
        return key;
      },
      afterTick: (events) => {
        const { looks } = this.notes(roundNumber());
        looks.push((events.length === 0 && looks.at(-1)) || lookOf(round.sides[this.seat]));
      },
    };
  }

  /** Throws unless the player's own board is shown as its latest tick left it, which means it was not rewound. */
  watch({ lockstep: { round, ownBoardEnded }, match: { roundNumber } }: OnlineFlow): void {
    const notes = this.notes(roundNumber);
    const { looks } = notes;
    notes.overflowed = ownBoardEnded;
    if (round.tick !== looks.length || (round.tick > 0 && lookOf(round.sides[this.seat]) !== looks.at(-1)))
      throw new Error(`Seat ${this.seat + 1} was rewound at tick ${looks.length} of round ${roundNumber}`);
  }

  private notes(roundNumber: number): PlayerLog['rounds'][number] {
    this.rounds[roundNumber - 1] ??= { keys: [], looks: [], overflowed: false };
    return this.rounds[roundNumber - 1];
  }
}

/** Plays the logged keys on one machine. Throws if the board that a player saw ever differs from the true one. */
export function playOnOneMachine(settings: MatchSettings, playerLogs: readonly PlayerLog[]): MatchRecord {
  let index = 0;
  const match = startMatch({ kind: 'fresh', settings }, (_player, { seat }) =>
    recordedKeys(playerLogs[seat].rounds[index].keys),
  );
  for (;;) {
    const { round } = match.live;
    while (round.result === null) {
      match.live.step();
      for (const side of round.sides) {
        if (playerLogs[side.seat].rounds[index].looks[round.tick - 1] !== lookOf(side))
          throw new Error(
            `Seat ${side.seat + 1} saw a false board at tick ${round.tick} of round ${index + 1}`,
          );
      }
    }
    if (match.decided) return match.record();
    index++;
    match.nextRound();
  }
}
