// Puts a match together for the page. Each mode picks who listens to its flow.

import { type Signal, signal } from '@preact/signals';
import type { CampaignStage } from '../../core/campaign/campaign';
import { adapting } from '../../core/match/adapt';
import type { Think } from '../../core/match/bot-seat';
import { Flow } from '../../core/match/flow';
import type { HumanSeat } from '../../core/match/human-seat';
import { seatLocally } from '../../core/match/seating';
import type { MatchSettings } from '../../core/match/settings';
import { type Start, startMatch } from '../../core/match/start';
import { advancingCampaign, countingResults, keepingBests } from '../../core/progress/records';
import { isSolo } from '../../core/rules/goal';
import type { Round } from '../../core/rules/round';
import { soundtrack } from '../audio/soundtrack';
import { HumanInput } from '../input/human-input';
import { freshId } from '../shell/seeds';
import { progress } from '../storage/progress';
import { Autosave } from './autosave';
import { Commentary } from './commentary';
import { Hints } from './hints';
import { Session } from './session';

export type PlayRequest = Start & {
  speed?: number;
  /** Move the bot's step delay between rounds, toward an even match. */
  adapt?: boolean;
  campaign?: CampaignStage;
};

export interface OpenMatch {
  request: PlayRequest;
  session: Session;
  autosave: Autosave;
  commentary: Commentary;
  /** What the last round led to: an adapted delay, or a personal best. */
  news: Signal<{ adaptation?: string; isBest?: boolean }>;
  /** The match from its first tick, at the pace that it has now. */
  rematch(change?: Partial<MatchSettings>): PlayRequest & { kind: 'fresh' };
}

export function openMatch(request: PlayRequest, think: Think): OpenMatch {
  const { campaign, adapt, speed } = request;
  const seats: HumanSeat[] = [];
  const match = startMatch(request, seatLocally(think, seats));
  const flow = new Flow(match, speed);
  const openRound = (): Round | null => (flow.takesKeys ? match.live.round : null);
  const input = new HumanInput(flow.humans, seats, openRound, (seat, used) => match.devices[seat].add(used));
  const hints = new Hints(flow);
  // A campaign's opponents keep their own pace.
  const session = new Session(flow, input, hints, campaign ? [] : flow.bots);
  const commentary = new Commentary(flow, session.names);
  const id = request.kind === 'resumed' ? request.id : freshId();
  const autosave = new Autosave(match, id);
  const news: OpenMatch['news'] = signal({});
  const tell = (latest: typeof news.value): void => {
    news.value = latest;
  };

  const { listeners } = flow;
  listeners.push(session, input, hints, commentary, soundtrack(flow));
  if (isSolo(match.settings.goal)) listeners.push(keepingBests(flow, progress, () => tell({ isBest: true })));
  else listeners.push(countingResults(flow, progress));
  if (adapt) listeners.push(adapting(flow, (adaptation) => tell({ adaptation })));
  if (campaign) listeners.push(advancingCampaign(flow, campaign, id, progress));
  // Last, so that it saves what the others change.
  listeners.push(autosave);
  const rematch: OpenMatch['rematch'] = (change) => {
    const settings = { ...match.settings, series: null, players: flow.state.players, ...change };
    return { kind: 'fresh', settings, speed, adapt, campaign };
  };
  return { request, session, autosave, commentary, news, rematch };
}
