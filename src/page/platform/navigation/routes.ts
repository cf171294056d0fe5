import type { CampaignStage } from '../../../core/campaign/campaign';
import type { ClassicName } from '../../../core/classics/classics';
import type { Mistake } from '../../../core/learn/mistakes';
import type { MatchRecord } from '../../../core/match/record';
import type { Start } from '../../../core/match/start';
import type { JoinRequest } from '../../../core/online/join-request';
import type { Puzzle } from '../../../core/puzzles/puzzle';
import type { RecordedSeat } from '../../../core/race/course';
import type { Moment } from '../../../core/replay/moment';
import type { Seat } from '../../../core/rules/events';

/** A replay that is open on a screen. */
export interface OpenReplay {
  record: MatchRecord;
  /** The player played it, so its only person is called "You". Any other replay may be someone else's. */
  own?: boolean;
  /** The fragment of the link that it came from, which the address bar keeps. */
  link?: string;
}

/** Where the viewer opens. With none of these, the replay plays from its start. */
export interface ReplayOpening {
  /** It opens on the coach, at the turning point of this round, which is counted from 0. */
  coachRound?: number;
  /** The player's own seat in an online match, which the coach speaks of. */
  seat?: Seat;
  /** It waits at this moment. */
  pausedAt?: Moment;
  /** It plays this attack, from a little before it. */
  attack?: Moment;
}

export type RacedSeat = OpenReplay & RecordedSeat;

/** A local match to open. `screens/match/modes.ts` puts it together. */
export type PlayRequest = Start & {
  speed?: number;
  /** The bot is the even opponent, and stays so from round to round. */
  adapt?: boolean;
  campaign?: CampaignStage;
  ghost?: RacedSeat;
  /** A race's opponent comes with its seed. This says that the player had chosen it too, and wants it on new seeds. */
  opponentChosen?: boolean;
};

/** A screen that took the place of a match's result goes back to that result. */
interface FromResult {
  backToResult?(): void;
}

export type FreshRequest = PlayRequest & { kind: 'fresh' };

/** A screen, and what it needs in order to open. `app.tsx` has the component for each name. */
export type Route =
  | { name: 'title' | 'setup' | 'replays' | 'campaign' | 'practice' | 'learn' | 'free-board' }
  | { name: 'help' | 'progress' | 'settings' | 'friend' | 'lab' | 'classics' }
  /** The guide to A*, at a page that is counted from 0. */
  | { name: 'guide'; page?: number }
  | { name: 'play'; request: PlayRequest }
  | { name: 'room'; joinRequest: JoinRequest }
  /** A lesson of Learn, counted from 0. */
  | { name: 'topic'; index: number }
  | { name: 'mistake'; mistake: Mistake }
  | { name: 'puzzle'; puzzle: Puzzle }
  | { name: 'daily-puzzle'; date: string }
  | { name: 'classic'; classic: ClassicName }
  /** It opens on the position in a shared `fragment`, or else on the one that was last made. */
  | { name: 'bench'; fragment?: string }
  /** It opens on the formula in a `fragment`, or else on the paper's. */
  | { name: 'heuristic'; fragment?: string }
  /** It opens on a shared `fragment`, on the bot in a `seat` of the set-up, or else as it was last left. */
  | { name: 'experiments'; fragment?: string; seat?: Seat }
  /** Straight after a match, `again` gives the request that its result would, with the same ghost and speed. */
  | ({ name: 'replay'; again?(): Promise<PlayRequest> } & OpenReplay & ReplayOpening & FromResult)
  /** The card that offers a race against a seat. */
  | ({ name: 'race' } & RacedSeat)
  | ({ name: 'compare'; attempts: readonly RacedSeat[] } & FromResult)
  | { name: 'problem'; title: string; message: string };

export type RouteTo<Name extends Route['name']> = Route & { name: Name };
