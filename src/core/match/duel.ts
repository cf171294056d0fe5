// Rounds between built-in bots, with no display.
import { plan } from '../ai/planners';
import { plannerOf } from '../ai/roster';
import type { Plan } from '../ai/view';
import type { Question, Think } from './bot-seat';
import { type PlayedRound, playSeated } from './play-seated';
import { seatLocally } from './seating';
import type { MatchSettings } from './settings';

export const thinkBuiltIn = ({ name, view, depth }: Question): Plan => plan(plannerOf(name), view, depth);

/** Plays round `number` (counted from 1) of the settings' seed to its end. */
export const playRound = (
  settings: MatchSettings,
  number: number,
  think: Think = thinkBuiltIn,
): Promise<PlayedRound> => playSeated(settings, number, seatLocally(think));
