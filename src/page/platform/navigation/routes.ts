import type { CampaignStage } from '../../../core/campaign/campaign';
import type { ClassicName } from '../../../core/classics/classics';
import type { MatchRecord } from '../../../core/match/record';
import type { Start } from '../../../core/match/start';
import type { JoinRequest } from '../../../core/online/join-request';
import type { Puzzle } from '../../../core/puzzles/puzzle';
import type { Seat } from '../../../core/rules/events';

/** A local match to open. `screens/match/modes.ts` puts it together. */
export type PlayRequest = Start & {
  speed?: number;
  /** The bot is the even opponent, and stays so from round to round. */
  adapt?: boolean;
  campaign?: CampaignStage;
};

/** A screen, and what it needs in order to open. `app.tsx` has the component for each name. */
export type Route =
  | { name: 'title' | 'setup' | 'replays' | 'campaign' | 'practice' | 'tutorial' | 'puzzles' }
  | { name: 'help' | 'progress' | 'settings' | 'friend' | 'lab' }
  | { name: 'play'; request: PlayRequest }
  | { name: 'room'; joinRequest: JoinRequest }
  | { name: 'puzzle'; puzzle: Puzzle }
  | { name: 'classic'; classic: ClassicName }
  /** It opens on the position in a shared `fragment`, or else on the one that was last made. */
  | { name: 'bench'; fragment?: string }
  /** It opens on a shared `fragment`, on the bot in a `seat` of the set-up, or else as it was last left. */
  | { name: 'experiments'; fragment?: string; seat?: Seat }
  /**
   * `coachRound`, counted from 0, opens the player's own match on the coach, who speaks of `seat`. With `momentTick`, it
   * plays that moment of the round instead.
   */
  | {
      name: 'replay';
      record: MatchRecord;
      rematch?: PlayRequest;
      coachRound?: number;
      momentTick?: number;
      seat?: Seat;
    }
  | { name: 'problem'; title: string; message: string };

export type RouteTo<Name extends Route['name']> = Route & { name: Name };
