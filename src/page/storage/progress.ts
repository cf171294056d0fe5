import * as v from 'valibot';
import {
  type CampaignState,
  DIFFICULTIES,
  distanceOf,
  LEVEL_COUNT,
  NEW_CAMPAIGN,
  REWARDS,
} from '../../core/campaign/campaign';
import { whole } from '../../core/replay/schema';
import { SPECIAL_KINDS, SPECIALS } from '../../core/rules/specials';
import { Stored } from './stored';

const count = whole({ min: 0, max: Number.MAX_SAFE_INTEGER });
const counts = v.optional(v.record(v.string(), count), {});

const campaign = v.optional(
  v.pipe(
    v.object({
      level: whole({ min: 0, max: LEVEL_COUNT }),
      bonusDue: v.boolean(),
      specials: v.pipe(v.array(v.picklist(SPECIALS)), v.maxLength(REWARDS.length)),
    }),
    v.check(({ level, bonusDue }) => !bonusDue || (level > 0 && level < LEVEL_COUNT)),
  ),
  NEW_CAMPAIGN,
);

const schema = v.object({
  /** Whether the tutorial was finished or turned down. */
  tutorialSeen: v.optional(v.boolean(), false),
  specialsSeen: v.optional(v.array(v.picklist(SPECIAL_KINDS)), []),
  campaigns: v.optional(v.object({ easy: campaign, normal: campaign, hard: campaign }), {}),
  /** By difficulty, the library's id for the campaign match last started. */
  underWay: v.optional(v.record(v.string(), v.string()), {}),
  /** "timed" in marbles sent, "endless" in ticks survived. */
  bests: counts,
  /** Matches by the name of the bot. */
  won: counts,
  lost: counts,
  drawn: counts,
  /** Stars by puzzle id. */
  puzzles: counts,
});

export type Progress = v.InferOutput<typeof schema>;

export const progress = new Stored<Progress>('progress', 1, schema);

type Counts = Record<string, number>;

export function highestOf(ours: Counts, theirs: Counts): Counts {
  const names = Object.keys({ ...ours, ...theirs });
  return Object.fromEntries(names.map((name) => [name, Math.max(ours[name] ?? 0, theirs[name] ?? 0)]));
}

/** The better of each part, so that an import loses nothing and importing twice changes nothing. */
export function mergeProgress(ours: Progress, theirs: Progress): Progress {
  const further = (a: CampaignState, b: CampaignState): CampaignState =>
    distanceOf(b) > distanceOf(a) ? b : a;
  const [easy, normal, hard] = DIFFICULTIES.map((name) =>
    further(ours.campaigns[name], theirs.campaigns[name]),
  );
  return {
    tutorialSeen: ours.tutorialSeen || theirs.tutorialSeen,
    specialsSeen: [...new Set([...ours.specialsSeen, ...theirs.specialsSeen])],
    campaigns: { easy, normal, hard },
    underWay: { ...theirs.underWay, ...ours.underWay },
    bests: highestOf(ours.bests, theirs.bests),
    won: highestOf(ours.won, theirs.won),
    lost: highestOf(ours.lost, theirs.lost),
    drawn: highestOf(ours.drawn, theirs.drawn),
    puzzles: highestOf(ours.puzzles, theirs.puzzles),
  };
}
