// Shows a campaign opponent's face, with a line that it says.
import type { JSX } from 'preact';
import { type Bot, playerTitle } from '../../../core/match/settings';
import { Face } from '../../ui/face';
import { LINES, type Lines } from './lines';

const MOODS = { arrives: 'calm', wins: 'happy', loses: 'beaten' } as const;

export function OpponentLine({ opponent, when }: { opponent: Bot; when: keyof Lines }): JSX.Element {
  return (
    <div class={`opponent-line ${when}`}>
      <Face player={opponent} mood={MOODS[when]} />
      <p>
        <strong>{playerTitle(opponent)}</strong> <q>{LINES[opponent.name][when]}</q>
      </p>
    </div>
  );
}
