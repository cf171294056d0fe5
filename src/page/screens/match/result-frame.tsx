import type { ComponentChildren, JSX } from 'preact';
import type { PlayerResult } from '../../../core/match/emphasis';
import type { Player } from '../../../core/match/settings';
import type { Seat } from '../../../core/rules/events';
import { COLOURS } from '../../../core/rules/marble';
import { useFrameLate } from '../../platform/use-frame-late';
import { Dialog } from '../../ui/dialog';
import { Face, isSecondPerson } from '../../ui/face';
import { MarbleIcon } from '../../ui/marble';
import './result.css';

const MOODS = { won: 'happy', lost: 'beaten', level: 'calm' } as const;

interface Props {
  title: string;
  isOpen: boolean;
  /** It is left out if the match was not played to its end. */
  score?: string;
  playerResult: PlayerResult;
  players: readonly Player[];
  /** The seat whose face is shown. */
  seat: Seat;
  onBack(): void;
  children: ComponentChildren;
}

/** The dialog that ends a match. Its marbles jump for a win, and lie spilt after a loss. */
export function ResultFrame(props: Props): JSX.Element {
  const { title, score, playerResult, players, seat, onBack, children } = props;
  const isOpen = useFrameLate(props.isOpen);
  const art = (
    <>
      <Face player={players[seat]} second={isSecondPerson(players, seat)} mood={MOODS[playerResult]} />
      {score && <p class="score">{score}</p>}
      <span class="loose-marbles" aria-hidden="true">
        {playerResult !== 'level' && COLOURS.map((colour) => <MarbleIcon key={colour} marble={colour} />)}
      </span>
    </>
  );
  return (
    <Dialog
      class={`wide result ${isOpen ? 'unasked' : ''} ${playerResult}`}
      {...{ title, isOpen, art, onBack }}
    >
      {children}
    </Dialog>
  );
}
