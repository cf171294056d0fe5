import type { JSX } from 'preact';
import { STARTING_ROWS, type StartingRows } from '../../core/rules/round';
import { SPECIALS, type Special } from '../../core/rules/specials';
import { Choice, type FieldProps, Toggle } from './fields';
import { SPECIAL_GUIDE } from './specials';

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
