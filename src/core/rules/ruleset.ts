/** The two rule sets differ only in how many marbles a run sends. attack.ts has the table. */
export const RULESETS = ['quick', 'classic'] as const;
export type Ruleset = (typeof RULESETS)[number];

export const RULESET_TITLES: Record<Ruleset, string> = { quick: 'Quick', classic: 'Classic' };
