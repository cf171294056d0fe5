import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Brush, Look, Move } from '../../../../core/classics/classic';
import { CLASSICS } from '../../../../core/classics/classics';
import { playJingle } from '../../../platform/audio/sounds';
import { commandFor } from '../../../platform/input/bindings';
import { bindings } from '../../../platform/input/human-input';
import { useControls } from '../../../platform/input/use-controls';
import { Button } from '../../../ui/button';
import { Kbd } from '../../../ui/controls-legend';
import { Choice } from '../../../ui/fields';
import { Waiting } from '../../../ui/waiting';
import { GridView } from '../parts/grid-view';
import { useLabJob } from '../parts/use-lab-job';
import { CATALOGUE } from './catalogue';
import { gridOf, type ModeProps, Workspace } from './workspace';

const LEAVE_CODES = ['Escape', 'Pad1'];

/**
 * The index of the first number not yet on the grid. It is selected after each move, so that a magic square can be
 * filled without leaving the grid.
 */
function firstUnused(symbols: Brush[], looks: Look[]): number {
  const index = symbols.findIndex(
    ({ symbol, unique }) => unique && !looks.some(({ text }) => text === symbol),
  );
  return Math.max(0, index);
}

interface Props extends ModeProps {
  /**
   * The list of all moves as it stood after each pick. One pick can make several moves, and Undo takes them all back.
   */
  history: Move[][];
  onHistory(history: Move[][]): void;
}

export function PlayMode({ name, setup, history, onHistory }: Props): JSX.Element {
  const classic = CLASSICS[name];
  const moves = history.at(-1) ?? [];
  const scene = classic.showPlay(setup, moves);
  const symbols = classic.writes
    ? classic.brushes(setup).filter(({ symbol, unique }) => !unique || !setup.cells.includes(symbol))
    : [];
  /** The index of the number that the player chose for this move, if any. It takes priority over a hint's number. */
  const [picked, setPicked] = useState<number | null>(null);
  const [offered, setOffered] = useState(0);
  const [refusal, setRefusal] = useState<string | null>(null);
  const [hintWanted, setHintWanted] = useState(false);
  const hint = useLabJob(hintWanted ? [setup, moves] : null, (jobs) => jobs.hint(name, setup, moves));
  const hintedMove = hint.result?.move;
  const hinted = symbols.findIndex(({ symbol }) => symbol === hintedMove?.symbol);
  const chosen = picked ?? (hinted < 0 ? offered : hinted);
  const steers = classic.steered && !scene.solved;

  const change = (next: Move[][]): void => {
    setRefusal(null);
    setHintWanted(false);
    onHistory(next);
  };
  const pick = (cell: number): void => {
    if (scene.solved) return;
    const played = classic.play(setup, moves, { cell, symbol: symbols[chosen]?.symbol });
    if (typeof played === 'string') {
      setRefusal(played);
      return;
    }
    change([...history, played]);
    const { solved, looks } = classic.showPlay(setup, played);
    if (solved) playJingle('win');
    setPicked(null);
    setOffered(symbols[chosen]?.unique ? firstUnused(symbols, looks) : chosen);
  };
  const askHint = (): void => {
    setRefusal(null);
    setHintWanted(!scene.solved);
  };

  useControls(({ code }) => {
    // Where the arrows steer, they cannot also move the focus out of the grid, so Escape and the B button do that.
    const leaves = steers && LEAVE_CODES.includes(code) && document.activeElement?.closest('.grid-view');
    if (leaves) document.querySelector<HTMLElement>('.ask-hint')?.focus();
    else if (commandFor(bindings.peek(), code) === 'hint') askHint();
    else return false;
    return true;
  });

  const grid = (
    <GridView
      looks={scene.looks}
      path={scene.path}
      hinted={hintedMove?.cell}
      {...gridOf(name, setup)}
      first
      steerFrom={steers ? scene.path?.at(-1) : undefined}
      onPick={pick}
    />
  );
  return (
    <Workspace name={name} grid={grid}>
      <p role="status" class={`message ${scene.solved ? 'solved' : ''}`}>
        {scene.message}
        <span class={hintedMove ? 'accent' : 'problem'}>{refusal ?? hint.result?.message}</span>
      </p>
      {classic.writes && (
        <Choice
          label="Number"
          options={symbols}
          value={symbols[chosen]}
          describe={(brush) => brush.name}
          faceOf={(brush) => brush.name}
          onChange={(brush) => setPicked(symbols.indexOf(brush))}
        />
      )}
      <div class="row tight">
        <Button class="primary ask-hint" icon="hint" onClick={askHint}>
          Hint
        </Button>
        <Button icon="undo" onClick={() => change(history.slice(0, -1))}>
          Undo
        </Button>
        <Button icon="previous" onClick={() => change([])}>
          Restart
        </Button>
      </div>
      {hintWanted && hint.result === null && <Waiting job={hint} />}
      <p class="caption">{CATALOGUE[name].howToPlay}</p>
      <p class="caption for-keys">
        {classic.steered
          ? 'On the grid, the arrows steer; Escape or a gamepad’s B leaves it.'
          : 'On the grid, the arrows move and Enter picks.'}{' '}
        <Kbd slot="command.hint" /> asks for a hint.
      </p>
    </Workspace>
  );
}
