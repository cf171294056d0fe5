// Sets up a local match for the page. The mode, such as practice, daily or campaign, decides which listeners it gets.

import { type Signal, signal } from '@preact/signals';
import { placeOf } from '../../../core/campaign/campaign';
import type { Think } from '../../../core/match/bot-seat';
import { Flow, type FlowListener } from '../../../core/match/flow';
import type { HumanSeat } from '../../../core/match/human-seat';
import { localKeySources } from '../../../core/match/local-key-sources';
import { startMatch } from '../../../core/match/start';
import { type Dated, isDaily, loggingDaily } from '../../../core/progress/daily';
import { loggingRounds } from '../../../core/progress/history';
import { advancingCampaign, countingResults, keepingBests } from '../../../core/progress/records';
import { Ghost } from '../../../core/race/ghost';
import { describeAdaptation } from '../../../core/rating/adaptation';
import { evenOpponent } from '../../../core/rating/opponent';
import { isSolo } from '../../../core/rules/goal';
import { dated } from '../../platform/calendar';
import type { PlayRequest } from '../../platform/navigation/routes';
import { freshId } from '../../platform/random';
import { progressStore, rank, ratingFor } from '../../platform/storage/logs';
import { MatchSession, type Transport } from './match-session';

/** What the last round meant for the player. */
interface News {
  isBest?: boolean;
  /** Why the round does not count towards the even delay, or null if it does. */
  whyUnrated?: string | null;
  /** A sentence on how the even opponent changes. */
  adaptation?: string;
  /** The round won a match that raised the player's rank. */
  isNewRank?: boolean;
}

export interface OpenMatch {
  request: PlayRequest;
  session: MatchSession;
  news: Signal<News>;
  /** When the match began, if it is that day's daily match. It is null for any other match. */
  daily: Dated | null;
  /** The id that its replay is saved under. */
  id: string;
}

const localTransport = (flow: Flow): Transport => ({
  flow,
  isLocal: true,
  get shown() {
    return flow.match.live;
  },
  get standsStill() {
    return flow.state.paused;
  },
  requestPause: (paused) => flow.setPaused(paused),
});

/** A listener that lines up the even opponent after each round. It must follow the listener that logs the round. */
function adaptingOpponent(flow: Flow, tell: (news: News) => void): FlowListener {
  const { ruleset } = flow.match.settings;
  let before = ratingFor(ruleset);
  return {
    roundEnded({ winner }) {
      const [seat] = flow.bots;
      const [opponent, after] = [flow.state.players[seat], ratingFor(ruleset)];
      if (!flow.state.adapting || opponent.kind !== 'bot') return;
      const points = winner === null ? 0.5 : Number(winner !== seat);
      tell({ adaptation: describeAdaptation({ opponent, points, before, after }) });
      flow.setNextBot(evenOpponent(after));
      before = after;
    },
  };
}

/** Wraps the listener that records the match's result, to tell whether that raised the player's rank. */
const watchingRank = (counting: FlowListener, tell: (news: News) => void): FlowListener => ({
  decided(verdict) {
    const before = rank.peek();
    counting.decided?.(verdict);
    tell({ isNewRank: rank.peek() > before });
  },
});

export function openMatch(request: PlayRequest, think: Think): OpenMatch {
  const { campaign, adapt, speed } = request;
  const seats: HumanSeat[] = [];
  const match = startMatch(request, localKeySources(think, seats));
  const flow = new Flow(match, speed, adapt);

  const id = request.kind === 'resumed' ? request.id : freshId();

  const news: OpenMatch['news'] = signal({});
  const tell = (latest: News): void => {
    news.value = { ...news.peek(), ...latest };
  };
  const begun = dated();
  const daily = request.kind === 'fresh' && isDaily(match.settings, begun.date) ? begun : null;

  const listeners: FlowListener[] = [];
  if (isSolo(match.settings.goal))
    listeners.push(keepingBests(flow, progressStore, () => tell({ isBest: true })));
  else
    listeners.push(
      watchingRank(countingResults(flow, id, progressStore), tell),
      loggingRounds(flow, progressStore, Date.now, (whyUnrated) => tell({ whyUnrated })),
    );
  if (adapt) listeners.push(adaptingOpponent(flow, tell));
  if (daily) listeners.push(loggingDaily(flow, progressStore, daily));
  if (campaign) listeners.push(advancingCampaign(flow, campaign, id, progressStore));
  // A campaign's opponents keep their own pace.
  const tunable = campaign ? [] : flow.bots;
  const ghost = request.ghost && new Ghost(request.ghost, match, flow.humans[0]);
  const session = new MatchSession({
    transport: localTransport(flow),
    seats,
    replayId: id,
    tunable,
    ghost,
    place: campaign && placeOf(campaign.state),
    listeners,
  });
  return { request, session, news, daily, id };
}
