import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { inputErrorOf } from '../../../core/common/fault';
import { messageOf } from '../../../core/common/input-error';
import type { Bot, MatchSettings } from '../../../core/match/settings';
import { checkDesign, type Design } from '../../../core/sweep/design';
import { formatExperimentFragment, parseExperimentFragment } from '../../../core/sweep/fragment';
import { describeDesign } from '../../../core/sweep/words';
import { amendVisit, currentVisit, openFromTitle, push } from '../../platform/navigation/route-stack';
import type { RouteTo } from '../../platform/navigation/routes';
import { useFragment } from '../../platform/navigation/use-fragment';
import { prefer } from '../../platform/storage/preferences';
import { Button } from '../../ui/button';
import { LinkButton } from '../../ui/link-button';
import { Card, Screen } from '../../ui/screen';
import { ProblemScreen } from '../problem/problem-screen';
import { opponentSeat, seatPlayer } from '../setup/draft';
import { DesignCard } from './design-card';
import { designFor, facesModel, savedDesign } from './designs';
import { Downloads, FindingsView } from './findings-view';
import { cancelRun, type ExperimentState, latestRun, startRun } from './runner';
import './experiments.css';

function describeRun({ running, share, findings, problem }: ExperimentState, changed: boolean): string {
  if (problem !== undefined) return `${problem}.`;
  if (running) return `Running: ${Math.floor(100 * share)}%`;
  if (changed) return findings ? 'These figures are from before your change. Press Run.' : 'Press Run.';
  return share < 1 ? `Cancelled at ${Math.floor(100 * share)}%.` : 'Finished.';
}

function Experiments({ start, seat }: { start: Design; seat: RouteTo<'experiments'>['seat'] }): JSX.Element {
  const [design, setDesign] = useState(start);
  /** For each field that can hold something unreadable, whether it does. */
  const [invalid, setInvalid] = useState<Record<string, boolean>>({});
  const onInvalid = (field: string) => (isInvalid: boolean) =>
    setInvalid((others) => ({ ...others, [field]: isInvalid }));
  const problem = inputErrorOf(() => checkDesign(design, 'The bot'));
  const canRun = problem === null && !Object.values(invalid).includes(true);
  const fragment = formatExperimentFragment(design);
  // A design that cannot run is left out of the URL.
  useFragment(canRun ? `#${fragment}` : '', { name: 'experiments', fragment, seat });
  useLayoutEffect(() => {
    const earlier = latestRun.peek();
    if (!earlier?.findings || formatExperimentFragment(earlier.design) !== fragment) void startRun(design);
    return cancelRun;
  }, []);
  const run = latestRun.value;
  const shown = run?.design ?? design;

  // A design is stored only when the player runs or changes it, so merely opening a URL does not replace their own.
  const begin = (): void => {
    prefer({ experiment: fragment });
    void startRun(design);
  };
  const change = (changed: Design): void => {
    if (formatExperimentFragment(changed) === fragment) return;
    cancelRun();
    setDesign(changed);
    if (inputErrorOf(() => checkDesign(changed, 'The bot')) === null)
      prefer({ experiment: formatExperimentFragment(changed) });
  };
  const takeToMatch = (bot: Bot): void => {
    // A win rate holds only under the rules that it was measured under.
    if (shown.boards === null) prefer({ ruleset: shown.ruleset });
    seatPlayer(seat ?? opponentSeat.peek() ?? 1, bot);
    openFromTitle({ name: 'setup' });
  };
  const watch = (settings: MatchSettings): void => {
    // Put the design on show in this screen's route, so that the player comes back to the same findings.
    amendVisit(currentVisit.peek(), {
      route: { name: 'experiments', fragment: formatExperimentFragment(shown), seat },
    });
    push({ name: 'play', request: { kind: 'fresh', settings } });
  };
  const action = (
    <Button
      class="primary"
      first
      disabled={!run?.running && !canRun}
      onClick={run?.running ? cancelRun : begin}
    >
      {run?.running ? 'Cancel' : 'Run'}
    </Button>
  );
  return (
    <Screen title="Experiments" class="experiments-screen" actions={action}>
      <div class="columns chart-layout experiments">
        <Card title={describeDesign(shown, facesModel(shown) ? 'a model of you' : undefined)}>
          <div class="row tight run-state">
            <progress aria-label="Trials done" value={run?.share ?? 0} />
            <p class="caption" role="status" aria-busy={run?.running}>
              {run && describeRun(run, fragment !== formatExperimentFragment(shown))}
            </p>
          </div>
          {run?.findings && <FindingsView findings={run.findings} onPlay={takeToMatch} onWatch={watch} />}
        </Card>
        <div class="stack">
          <DesignCard {...{ design, problem, onInvalid }} onChange={change} />
          <div class="row">
            <LinkButton what="Experiment link" suffix={`#${fragment}`} disabled={!canRun}>
              Copy link
            </LinkButton>
            {run?.findings && <Downloads findings={run.findings} />}
          </div>
        </div>
      </div>
    </Screen>
  );
}

function openingDesign({ fragment, seat }: RouteTo<'experiments'>): Design {
  if (fragment !== undefined) return parseExperimentFragment(fragment);
  return seat === undefined ? savedDesign() : designFor(seat);
}

export function ExperimentsScreen({ route }: { route: RouteTo<'experiments'> }): JSX.Element {
  try {
    return <Experiments start={openingDesign(route)} seat={route.seat} />;
  } catch (error) {
    return <ProblemScreen title="This link cannot be opened" message={messageOf(error)} />;
  }
}
