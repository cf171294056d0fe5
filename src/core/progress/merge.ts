import { DIFFICULTIES, furtherOf } from '../campaign/campaign';
import { mergeFormulas } from '../lab/tried-formulas';
import { mergeMistakes } from '../learn/mistakes';
import type { Standing } from './store';

type Counts = Record<string, number>;

export function highestOf(ours: Counts, theirs: Counts): Counts {
  const names = Object.keys({ ...ours, ...theirs });
  return Object.fromEntries(names.map((name) => [name, Math.max(ours[name] ?? 0, theirs[name] ?? 0)]));
}

/**
 * Merges two copies of a player's progress, apart from the logs. It keeps the better of each part, so that an
 * import loses nothing and importing twice changes nothing.
 */
export function mergeProgress(ours: Standing, theirs: Standing): Standing {
  const [easy, normal, hard] = DIFFICULTIES.map((name) =>
    furtherOf(ours.campaigns[name], theirs.campaigns[name]),
  );
  return {
    tutorialSeen: ours.tutorialSeen || theirs.tutorialSeen,
    gesturesSeen: ours.gesturesSeen || theirs.gesturesSeen,
    specialsSeen: [...new Set([...ours.specialsSeen, ...theirs.specialsSeen])],
    campaigns: { easy, normal, hard },
    underWay: { ...theirs.underWay, ...ours.underWay },
    bests: highestOf(ours.bests, theirs.bests),
    won: highestOf(ours.won, theirs.won),
    lost: highestOf(ours.lost, theirs.lost),
    drawn: highestOf(ours.drawn, theirs.drawn),
    puzzles: highestOf(ours.puzzles, theirs.puzzles),
    topics: highestOf(ours.topics, theirs.topics),
    mistakes: mergeMistakes(ours.mistakes, theirs.mistakes),
    formulas: mergeFormulas(ours.formulas, theirs.formulas),
  };
}
