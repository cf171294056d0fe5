// The query in front of a replay's fragment, which asks for a race against one of its seats or for one of its moments.
import { InputError, quote } from '../common/input-error';
import { type MatchRecord, seatNumber } from '../match/record';
import type { Moment } from '../replay/moment';
import type { Seat } from '../rules/events';
import { activeSeats } from '../rules/round';
import { TICKS_PER_SECOND } from '../rules/timing';
import { readFields } from './fields';

export interface ReplayQuery {
  race?: Seat;
  /** It may be past the end of the replay. */
  moment?: Moment;
}

/** Seconds, as in "83" or "83.5s", or minutes and seconds as the game's clock shows them, as in "1:23". */
const TIME = /^(?:(\d+):)?(\d+(?:\.\d+)?)s?$/;

function parseRacedSeat(text: string, { settings }: MatchRecord): Seat {
  const seats = activeSeats(settings.goal);
  const seat = seats.find((each) => String(seatNumber(each)) === text.trim());
  if (seat !== undefined) return seat;
  const held = seats.length === 1 ? 'was played alone, so it has only seat 1' : 'has only seats 1 and 2';
  throw new InputError(`There is no seat ${quote(text)} to race: this replay ${held}`);
}

function parseMoment(round: string | undefined, time: string | undefined): Moment | undefined {
  const [isTime, minutes = 0, seconds] = TIME.exec(time?.trim() ?? '0') ?? [];
  // Some sites add a tracking code named "t" to every link. With no round beside it, that is not meant for the game.
  if (round === undefined && (time === undefined || !isTime)) return undefined;
  if (!isTime) throw new InputError(`t is ${quote(time ?? '')}; it must be a number of seconds, such as 83`);
  if (round !== undefined && !/^0*[1-9]\d*$/.test(round.trim()))
    throw new InputError(`round is ${quote(round)}; it must be a whole number from 1 up`);
  const tick = Math.round((60 * Number(minutes) + Number(seconds)) * TICKS_PER_SECOND);
  return { roundIndex: Number(round ?? 1) - 1, tick };
}

export function parseReplayQuery(query: string, record: MatchRecord): ReplayQuery {
  const fields = readFields(query, ['race', 'round', 't'], '');
  const race = fields.get('race');
  return {
    race: race === undefined ? undefined : parseRacedSeat(race, record),
    moment: parseMoment(fields.get('round'), fields.get('t')),
  };
}

export function formatReplayQuery({ race, moment }: ReplayQuery): string {
  if (race !== undefined) return `?race=${seatNumber(race)}`;
  if (moment === undefined) return '';
  // Two decimal places are enough to name any tick.
  return `?round=${moment.roundIndex + 1}&t=${Number((moment.tick / TICKS_PER_SECOND).toFixed(2))}`;
}
