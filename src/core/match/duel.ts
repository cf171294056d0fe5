// Plays rounds between bots, with no display.

import { plan } from '../ai/planners';
import { plannerOf } from '../ai/roster';
import type { Plan } from '../ai/view';
import { SEATS } from '../rules/events';
import type { Question, Think } from './bot-seat';
import { localKeySources } from './local-key-sources';
import { type Effort, type PlayedRound, playWithSources } from './play-with-sources';
import type { MatchSettings } from './settings';

export const thinkBuiltIn = ({ name, view, depth, heuristic }: Question): Plan =>
  plan(plannerOf(name), view, depth, heuristic);

/** Plays round `number` (counted from 1) of the settings' seed to its end. */
export async function playRound(
  settings: MatchSettings,
  number: number,
  think: Think = thinkBuiltIn,
): Promise<Required<PlayedRound>> {
  const efforts = SEATS.map((): Effort => ({ plans: 0, nodes: 0 }));
  const counting: Think = (question) => {
    const answer = think(question);
    // Only an outside bot answers with a promise, and the size of its search is unknown, so it is not counted.
    if (answer instanceof Promise) return answer;
    const effort = efforts[question.seat];
    effort.plans++;
    effort.nodes += answer.expanded;
    effort.fault ??= answer.fault;
    return answer;
  };
  return { ...(await playWithSources(settings, number, localKeySources(counting))), efforts };
}
