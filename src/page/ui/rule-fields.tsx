import type { JSX } from 'preact';
import type { Rules } from '../../core/match/settings';
import { STARTING_ROWS, type StartingRows } from '../../core/rules/round';
import { SPECIALS, type Special } from '../../core/rules/specials';
import { Choice, type FieldProps, Toggle } from './fields';
import { SPECIAL_GUIDE, SpecialNotes } from './specials';

export function RowsChoice(props: Omit<FieldProps<StartingRows>, 'label'>): JSX.Element {
  return <Choice label="Starting rows" options={STARTING_ROWS} {...props} />;
}

export function SpecialToggles({
  value: held,
  onChange,
}: Omit<FieldProps<readonly Special[]>, 'label'>): JSX.Element {
  return (
    <fieldset class="field">
      <legend>Special marbles</legend>
      <div class="row">
        {SPECIALS.map((special) => (
          <Toggle
            key={special}
            label={SPECIAL_GUIDE[special].title}
            value={held.includes(special)}
            onChange={() => onChange(SPECIALS.filter((each) => held.includes(each) !== (each === special)))}
          />
        ))}
      </div>
    </fieldset>
  );
}

/** The rules apart from the rule set, which has a more prominent field of its own. */
export type BoardRules = Omit<Rules, 'ruleset'>;

interface RuleProps {
  value: BoardRules;
  onChange(change: Partial<BoardRules>): void;
}

export function RuleFields({ value, onChange }: RuleProps): JSX.Element {
  return (
    <>
      <div class="pairs">
        <RowsChoice value={value.rows} onChange={(rows) => onChange({ rows })} />
        <Choice
          label="Wins needed"
          options={[1, 2, 3]}
          value={value.wins}
          onChange={(wins) => onChange({ wins })}
        />
      </div>
      <SpecialToggles value={value.specials} onChange={(held) => onChange({ specials: [...held] })} />
      <SpecialNotes held={value.specials} />
    </>
  );
}
