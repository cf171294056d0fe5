import type { JSX } from 'preact';
import { Screen } from '../ui/components/screen';

export function PuzzlesScreen(): JSX.Element {
  return <Screen title="Puzzles">{null}</Screen>;
}
