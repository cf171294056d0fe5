import type { JSX } from 'preact';
import { COLOUR_NAMES, COLOURS, type Colour } from '../../core/rules/marble';
import { Choice, type FieldProps } from './fields';
import { MarbleIcon } from './marble';

export function ColourChoice(props: FieldProps<Colour>): JSX.Element {
  return (
    <Choice<Colour>
      {...props}
      options={COLOURS}
      describe={(colour) => COLOUR_NAMES[colour]}
      faceOf={(colour) => <MarbleIcon marble={colour} />}
    />
  );
}
