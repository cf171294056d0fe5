import type { JSX } from 'preact';
import { countCharacters, MAX_SEED_LENGTH, tidySeed } from '../../../core/match/settings';
import { Button } from '../../ui/button';
import { TextField } from '../../ui/fields';
import { chooseSeed, draft, drawSeed } from './draft';

export function seedProblem(typed: string | null): string | null {
  const length = countCharacters(tidySeed(typed ?? ''));
  return length > MAX_SEED_LENGTH
    ? `This seed has ${length} characters; the most is ${MAX_SEED_LENGTH}.`
    : null;
}

interface Props {
  /**
   * The seed exactly as typed so far, so that a trailing space is not trimmed away. It is null when not being edited.
   */
  typed: string | null;
  onType(text: string | null): void;
}

export function SeedField({ typed, onType }: Props): JSX.Element {
  const problem = seedProblem(typed);
  const type = (text: string): void => {
    onType(text);
    if (seedProblem(text) === null) chooseSeed(tidySeed(text));
  };
  const draw = (): void => {
    onType(null);
    drawSeed();
  };
  return (
    <TextField
      label="Seed"
      value={typed ?? draft.value.seed}
      problem={problem}
      onChange={type}
      onLeave={() => problem ?? onType(null)}
    >
      <Button icon="dice" label="New seed" class="beside" onClick={draw}>
        New
      </Button>
    </TextField>
  );
}
