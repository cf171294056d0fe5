import type { Ruleset } from '../../src/core/rules/ruleset';

/** How much of a section to measure. */
export interface Scope {
  /** Take small samples, which check results but measure little. */
  small: boolean;
  /** The rule sets to measure, in the sections that have figures for each. */
  rulesets: readonly Ruleset[];
}
