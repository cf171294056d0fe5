import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { faultOf } from '../../../core/common/fault';
import { messageOf } from '../../../core/common/input-error';
import type { Bot, MatchSettings } from '../../../core/match/settings';
import { checkDesign, type Design, parseValues } from '../../../core/sweep/design';
import { formatLink, parseLink } from '../../../core/sweep/link';
import { describeDesign } from '../../../core/sweep/words';
import { Button } from '../../components/button';
import { Card, Screen } from '../../components/screen';
import { ProblemScreen } from '../../menus/problem';
import { opponentSeat, seatPlayer } from '../../setup/draft';
import { useFragment } from '../../shell/fragment';
import { go, play, type RouteTo } from '../../shell/navigation';
import { copy, pageLink } from '../../shell/share';
import { prefer } from '../../storage/preferences';
import { DesignCard } from './design-card';
import { designFor, facesModel, savedDesign } from './designs';
import { Downloads, FindingsView } from './findings-view';
import { cancelRun, latestRun, type Run, startRun } from './runner';
import './experiments.css';

const typedOf = ({ values }: Design): string => values.join(', ');

function describeRun({ running, share, findings, problem }: Run, changed: boolean): string {
  if (problem !== undefined) return `${problem}.`;
  if (running) return `Running: ${Math.floor(100 * share)}%`;
  if (changed) return findings ? 'These figures are from before your change. Press Run.' : 'Press Run.';
  return share < 1 ? `Cancelled at ${Math.floor(100 * share)}%.` : 'Finished.';
}

function Experiments({ start, seat }: { start: Design; seat: RouteTo<'experiments'>['seat'] }): JSX.Element {
  const [design, setDesign] = useState(start);
  const [typed, setTyped] = useState(typedOf(start));
  const problem = faultOf(() =>
    checkDesign({ ...design, values: parseValues('Values', typed, design.vary) }, 'The bot'),
  );
  const link = formatLink(design);
  // A design that cannot run has no link.
  useFragment(problem === null ? `#${link}` : '');
  useLayoutEffect(() => {
    const earlier = latestRun.peek();
    if (!earlier?.findings || formatLink(earlier.design) !== link) void startRun(design);
    return cancelRun;
  }, []);
  const run = latestRun.value;
  const shown = run?.design ?? design;

  // One that was only opened does not displace the one that the player made.
  const begin = (): void => {
    prefer({ experiment: link });
    void startRun(design);
  };
  const change = (changed: Design): void => {
    if (changed.values !== design.values) setTyped(typedOf(changed));
    if (formatLink(changed) === link) return;
    cancelRun();
    setDesign(changed);
    if (faultOf(() => checkDesign(changed, 'The bot')) === null) prefer({ experiment: formatLink(changed) });
  };
  const type = (text: string): void => {
    faultOf(() => change({ ...design, values: parseValues('Values', text, design.vary) }));
    setTyped(text);
  };
  const takeToMatch = (bot: Bot): void => {
    seatPlayer(seat ?? opponentSeat.peek() ?? 1, bot);
    go({ name: 'setup' });
  };
  const watch = (settings: MatchSettings): void =>
    play({ kind: 'fresh', settings, from: { name: 'experiments', link: formatLink(shown), seat } });
  const action = (
    <Button
      class="primary"
      first
      disabled={!run?.running && problem !== null}
      onClick={run?.running ? cancelRun : begin}
    >
      {run?.running ? 'Cancel' : 'Run'}
    </Button>
  );
  return (
    <Screen
      title="Experiments"
      class="experiments-screen"
      actions={action}
      onBack={() => go({ name: seat === undefined ? 'lab' : 'setup' })}
    >
      <div class="columns chart-layout experiments">
        <Card title={describeDesign(shown, facesModel(shown) ? 'a model of you' : undefined)}>
          <div class="row tight run-state">
            <progress aria-label="Trials done" value={run?.share ?? 0} />
            <p class="caption" role="status" aria-busy={run?.running}>
              {run && describeRun(run, link !== formatLink(shown))}
            </p>
          </div>
          {run?.findings && <FindingsView findings={run.findings} onPlay={takeToMatch} onWatch={watch} />}
        </Card>
        <div class="stack">
          <DesignCard {...{ design, typed, problem }} onChange={change} onType={type} />
          <div class="row">
            <Button
              icon="link"
              label="Copy link"
              disabled={problem !== null}
              onClick={() => copy('Experiment link', pageLink(`#${link}`))}
            >
              Link
            </Button>
            {run?.findings && <Downloads findings={run.findings} />}
          </div>
        </div>
      </div>
    </Screen>
  );
}

export function ExperimentsScreen({ route: { link, seat } }: { route: RouteTo<'experiments'> }): JSX.Element {
  try {
    const start = link !== undefined ? parseLink(link) : seat === undefined ? savedDesign() : designFor(seat);
    return <Experiments start={start} seat={seat} />;
  } catch (error) {
    return <ProblemScreen title="This link cannot be opened" message={messageOf(error)} />;
  }
}
