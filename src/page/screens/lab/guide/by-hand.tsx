// The guide's first two pages, on which the reader presses the keys and sees g and h change.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countedCells, variableOn, workedOut } from '../../../../core/ai/heuristic/explain';
import { counted } from '../../../../core/common/words';
import { GUIDE_COLOUR, GUIDE_POSITION, keysLeftAfter } from '../../../../core/lab/guide';
import { boardAfter, KEYS, type Key, pitchLine, pressKey } from '../../../../core/rules/board';
import { findRun } from '../../../../core/rules/run';
import { keyFor } from '../../../platform/input/bindings';
import { bindings } from '../../../platform/input/human-input';
import { useControls } from '../../../platform/input/use-controls';
import { Button } from '../../../ui/button';
import { BoardDiagram } from '../../../ui/diagram/board-diagram';
import { KEY_NAMES, KeyCaps } from '../../../ui/marble';
import { GuidePage, type PageProps } from './guide-page';

const { board: START, formula } = GUIDE_POSITION;

function describeMatch(pressed: number, fewest: number): string {
  return pressed > fewest
    ? `A match, in ${counted(pressed, 'key')}. It can be done in ${fewest}.`
    : `A match, in ${counted(pressed, 'key')}. No plan is shorter!`;
}

function Guess({ keys }: { keys: string }): JSX.Element {
  const board = boardAfter(START, keys);
  const left = keysLeftAfter(keys);
  return (
    <>
      <p class="good">x = {variableOn('x', board, GUIDE_COLOUR)}</p>
      <p class="accent">{workedOut(formula, board, GUIDE_COLOUR)}</p>
      {left !== null && <p>Really left: {counted(left, 'key')}</p>}
    </>
  );
}

function Playground({
  search,
  showsGuess,
}: Pick<PageProps, 'search'> & { showsGuess?: boolean }): JSX.Element {
  const [keys, setKeys] = useState('');
  const board = boardAfter(START, keys);
  const isMatched = findRun(pitchLine(board)) !== null;
  const press = (key: Key): void =>
    setKeys((before) => {
      const now = boardAfter(START, before);
      return findRun(pitchLine(now)) === null && pressKey(now, key) ? before + key : before;
    });
  // A gamepad's d-pad is left to the menus, as it has no other way to reach Next.
  useControls(({ code, type, pad }) => {
    const key = pad === null ? keyFor(bindings.peek(), 'solo', code) : undefined;
    if (key !== undefined && type === 'down') press(key);
    return key !== undefined;
  });
  const ringed = showsGuess ? countedCells('x', board, GUIDE_COLOUR) : undefined;
  return (
    <div class="playground">
      <BoardDiagram board={START} keys={keys} reach={3} ringed={ringed} />
      <div class="readings" role="status">
        <p class="accent">g = {keys.length}</p>
        {showsGuess && <Guess keys={keys} />}
        <KeyCaps keys={keys} />
        {isMatched && <p class="solved">{describeMatch(keys.length, search.shortest.length)}</p>}
      </div>
      <div class="row tight key-buttons">
        {KEYS.map((key) => (
          <Button
            key={key}
            icon={key}
            label={`Press ${KEY_NAMES[key]}`}
            class="strong"
            onClick={() => press(key)}
          />
        ))}
        <Button icon="undo" onClick={() => setKeys('')}>
          Start again
        </Button>
      </div>
    </div>
  );
}

export function CostPage({ search }: PageProps): JSX.Element {
  const text = (
    <>
      <p>
        The opponent wants a <b>match</b>: three marbles of one colour side by side on the yellow line, in as
        few keys as it can. It runs a search called A* (“A star”) for each colour. We will follow the one for
        red.
      </p>
      <p>
        Try it yourself first, with the five buttons or your keyboard. Left and right move the ring, up and
        down slide its column, and the round arrow rotates the line.
      </p>
      <p>
        Every key costs 1. The cost of a plan so far is called <b>g</b>.
      </p>
    </>
  );
  return (
    <GuidePage title="g counts the keys so far" text={text}>
      <Playground search={search} />
    </GuidePage>
  );
}

export function GuessPage({ search }: PageProps): JSX.Element {
  const text = (
    <>
      <p>
        A search cannot know how many keys are left until it has found them. So it guesses. The guess is
        called the heuristic, or <b>h</b>.
      </p>
      <p>
        The opponent comes from a student paper, whose guess is <b class="whole">h = {formula.text}</b>. Here
        x is the most reds that lie side by side on the line. They are ringed in green.
      </p>
      <p>
        Press some keys. Each red that joins them takes 5 off the guess. Compare it with the keys that are
        really left.
      </p>
    </>
  );
  return (
    <GuidePage title="h guesses the keys left" text={text}>
      <Playground search={search} showsGuess />
    </GuidePage>
  );
}
