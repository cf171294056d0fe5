import type { JSX } from 'preact';
import { RULESET_TITLES, RULESETS, type Ruleset } from '../../core/rules/ruleset';
import { Choice, type FieldProps } from './fields';

const SUMMARIES: Record<Ruleset, string> = {
  quick: 'What you clear lands on the other board. A round takes about a minute.',
  classic: 'A three sends only one marble. A round takes about three minutes.',
};

interface Props extends Omit<FieldProps<Ruleset>, 'label'> {
  /** Leaves out the line that explains the chosen rule set. */
  brief?: boolean;
}

export function RulesetChoice({ value, onChange, brief }: Props): JSX.Element {
  return (
    <div class="ruleset">
      <Choice
        label="Rules"
        options={RULESETS}
        describe={(each) => RULESET_TITLES[each]}
        {...{ value, onChange }}
      />
      {!brief && <p class="caption">{SUMMARIES[value]}</p>}
    </div>
  );
}
