// The three logs in a player's progress: matches, rounds and daily results. They grow for as long as the game is played.
// Their order is the order in which entries were added. It never depends on a date, as a device's clock may be wrong.
import type { Progress } from '../formats/formats';
import { afterRound, type Rating } from '../rating/estimator';
import { fullerFirst } from '../rating/rated-round';

export type Logs = Pick<Progress, 'matches' | 'rounds' | 'dailies'>;
export type LoggedRound = Logs['rounds'][number];

export const NO_LOGS: Logs = { matches: {}, rounds: [], dailies: [] };

export const countEntries = ({ matches, rounds, dailies }: Logs): number =>
  Object.keys(matches).length + rounds.length + dailies.length;

/** Holds the logs, so that adding to them, and rating the player again, costs the same however long they are. */
export class LogBook implements Logs {
  readonly matches: Logs['matches'] = {};
  /** Oldest first. */
  rounds: LoggedRound[] = [];
  /** In the order of their dates. Each date has the first result that was logged for it. */
  readonly dailies: Logs['dailies'] = [];
  private indexOf = new Map<string, number>();
  /** The rating after each round, for as many rounds as it has been worked out. */
  private rated: Rating[] = [];

  /** The player's rating after each round. */
  get ratings(): readonly Rating[] {
    const { rated, rounds } = this;
    while (rated.length < rounds.length) rated.push(afterRound(rated.at(-1) ?? null, rounds[rated.length]));
    return rated;
  }

  /** The logs as plain data. */
  get logs(): Logs {
    return { matches: { ...this.matches }, rounds: [...this.rounds], dailies: [...this.dailies] };
  }

  /** A round's place in the log, or undefined if it is not there. */
  findRound(id: string): number | undefined {
    return this.indexOf.get(id);
  }

  /** Adds entries as the newest, and returns whether that changed anything. Adding an entry twice does not. */
  add({ matches = {}, rounds = [], dailies = [] }: Partial<Logs>): boolean {
    const newMatches = Object.entries(matches).filter(([id]) => !Object.hasOwn(this.matches, id));
    Object.assign(this.matches, Object.fromEntries(newMatches));
    const changes = [
      ...rounds.map((round) => this.addRound(round)),
      ...dailies.map((daily) => this.addDaily(daily)),
    ];
    return newMatches.length > 0 || changes.includes(true);
  }

  /**
   * Adds the logs of another device. Each of their rounds goes straight after the round that it follows there.
   * So the rounds that were played only here stay the newest.
   */
  merge(theirs: Logs): void {
    const ours = this.rounds.length;
    this.add(theirs);
    // Each of their rounds is ranked just after the last round before it that was here already.
    const ranks = this.rounds.map((_round, index) => index);
    let shared = -1;
    for (const { id } of theirs.rounds) {
      const index = this.indexOf.get(id) ?? 0;
      if (index < ours) shared = Math.max(shared, index);
      else ranks[index] = shared + 0.5;
    }
    const order = Array.from(ranks.keys()).sort((a, b) => ranks[a] - ranks[b]);
    this.rounds = order.map((index) => this.rounds[index]);
    this.indexOf = new Map(this.rounds.map(({ id }, index) => [id, index]));
    this.rated = [];
  }

  /** A round is logged at each pause and at its end, and the fullest recording of it is kept. */
  private addRound(round: LoggedRound): boolean {
    const index = this.indexOf.get(round.id) ?? this.rounds.length;
    if (index < this.rounds.length && fullerFirst(round, this.rounds[index]) >= 0) return false;
    this.indexOf.set(round.id, index);
    this.rounds[index] = round;
    this.rated.splice(index);
    return true;
  }

  /** The attempt that counted at a date's daily match, if there has been one. */
  dailyOn(date: string): Logs['dailies'][number] | undefined {
    return this.dailies.find((daily) => daily.date === date);
  }

  private addDaily(daily: Logs['dailies'][number]): boolean {
    const before = this.dailies.findLastIndex(({ date }) => date <= daily.date);
    if (this.dailies[before]?.date === daily.date) return false;
    this.dailies.splice(before + 1, 0, daily);
    return true;
  }
}

/** The logs with more entries added as the newest, as plain data. */
export function withEntries(logs: Logs, entries: Partial<Logs>): Logs {
  const book = new LogBook();
  book.add(logs);
  book.add(entries);
  return book.logs;
}
