import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import { runAttack } from '../../../core/rules/attack';
import { parseBoard } from '../../../core/rules/notation';
import type { Ruleset } from '../../../core/rules/ruleset';
import { SPECIAL_KINDS } from '../../../core/rules/specials';
import { replace } from '../../platform/navigation/route-stack';
import { preferences } from '../../platform/storage/preferences';
import { Button } from '../../ui/button';
import { ControlsLegend } from '../../ui/controls-legend';
import { BoardDiagram } from '../../ui/diagram/board-diagram';
import { KeyCaps } from '../../ui/marble';
import { preference } from '../../ui/preference-fields';
import { RulesetChoice } from '../../ui/ruleset-choice';
import { Card, Screen } from '../../ui/screen';
import { SpecialNote } from '../../ui/specials';
import './help-screen.css';

interface Step {
  title: string;
  text: string;
  before: string;
  keys: string;
  after: string;
}

const stepsUnder = (ruleset: Ruleset): Step[] => [
  {
    title: 'Slide to match',
    text: `Slide columns until three or more alike sit side by side on the yellow pitch line. A three sends ${counted(runAttack(ruleset, 3, 1), 'marble')} to the other board, and a four sends ${runAttack(ruleset, 4, 1)}.`,
    before: 'RG(B)KO/GG(R)BK/OK(R)GB/BR(K)OG/KO(G)RB 4',
    keys: 'D',
    after: 'RG(B)KO/GG(R)BK/OK(R)GB/B(R)KOG/KO(G)RB 4',
  },
  {
    title: 'Rotate the line',
    text: 'Rotating moves the whole line one step right, and the last marble wraps round. It works wherever the cursor is.',
    before: 'KR(G)OB/BO(G)RK/RK(B)OG/OR(K)BR/KB(G)RO 3',
    keys: 'T',
    after: 'KR(G)OB/BO(G)RK/RK(G)OG/OR(B)BR/KB(K)RO 3',
  },
  {
    title: 'Build chains',
    text: 'After a match the marbles above fall in. If they match too, each link sends more: 2, 4, 8, 16, then 32 extra.',
    before: 'KOB(R)KG/RGB(R)OK/KOB(R)GO/RK(O)GB/BR(G)KO 3',
    keys: '',
    after: 'KO(B)KG/RG(B)OK/KO(B)GO/RK(O)GB/BR(G)KO 3',
  },
  {
    title: 'Cash a five',
    text: `Matches in your counter’s colour raise it, up to 20. A five sends ${runAttack(ruleset, 5, 1)} marbles at ×1, and 3 more for each step above that. Fill the middle column last.`,
    before: 'RG(O)KB/BK(O)GR/GR(K)OB/KB(O)RG/GB(O)KR 3',
    keys: 'U',
    after: 'RG(O)KB/BK(O)GR/GRK(O)B/KB(O)RG/GB(O)KR 3',
  },
];

export function HelpScreen(): JSX.Element {
  const learn = (
    <Button class="primary" onClick={() => replace({ name: 'learn' })}>
      Learn
    </Button>
  );
  return (
    <Screen title="How to play" actions={learn}>
      <Card>
        <p>
          <strong>Fill your opponent’s board before yours fills.</strong> Sent marbles wait a second in the
          tube beside a board, then land on the dashed rings. A striped rim means that they will not all fit:
          clear at least as many as it says. A drip feeds both boards, faster and faster, so keep clearing.
        </p>
        <RulesetChoice {...preference('ruleset')} />
        <p class="caption">The campaign and practice always use the Classic rules.</p>
      </Card>
      <div class="columns">
        {stepsUnder(preferences.value.ruleset).map(({ title, text, before, keys, after }) => (
          <Card key={title} title={title} focusable>
            <div class="before-after">
              <BoardDiagram board={parseBoard(before)} reach={1} />
              {keys === '' ? <span class="caption">then</span> : <KeyCaps keys={keys} />}
              <BoardDiagram board={parseBoard(after)} reach={1} />
            </div>
            <p>{text}</p>
          </Card>
        ))}
        <Card title="Controls" focusable>
          <ControlsLegend set="solo" />
          <p>
            With a mouse, drag a column. On a gamepad, use the d-pad or left stick, and A to rotate. Settings
            can change any key.
          </p>
        </Card>
        <Card title="Special marbles" focusable>
          {SPECIAL_KINDS.map((kind) => (
            <SpecialNote key={kind} kind={kind} />
          ))}
        </Card>
      </div>
    </Screen>
  );
}
