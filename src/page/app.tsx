import { type FunctionComponent, h, type JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../core/common/input-error';
import { gamepadInUse } from './platform/input/gamepad';
import { currentVisit } from './platform/navigation/route-stack';
import type { Route, RouteTo } from './platform/navigation/routes';
import { clearingOld } from './platform/storage/storage-full';
import { useWakeLock } from './platform/use-wake-lock';
import { LocalMatchScreen } from './screens/match/local-match-screen';
import { onDemand } from './screens/on-demand';
import { ProblemScreen } from './screens/problem/problem-screen';
import { ClearOldDialog } from './screens/replay-list/clear-old-dialog';
import { TitleScreen } from './screens/title/title-screen';
import { Notices } from './ui/notices';

type ScreenOf<Name extends Route['name']> = FunctionComponent<{ route: RouteTo<Name> }>;

const lab = onDemand(() => import('./screens/lab'));
const viewer = onDemand(() => import('./screens/replay'));
const learn = onDemand(() => import('./screens/learn'));

/**
 * The component for each route. Only the screens needed to get from the title into a match are in the first download.
 */
const SCREENS: { [Name in Route['name']]: ScreenOf<Name> } = {
  title: TitleScreen,
  play: ({ route }) => <LocalMatchScreen request={route.request} />,
  problem: ({ route }) => <ProblemScreen title={route.title} message={route.message} />,
  setup: onDemand(() => import('./screens/setup/setup-screen'))((module) => module.SetupScreen),
  replays: onDemand(() => import('./screens/replay-list/replay-list-screen'))(
    (module) => module.ReplayListScreen,
  ),
  replay: viewer((module) => module.ReplayScreen),
  compare: viewer((module) => module.CompareScreen),
  race: onDemand(() => import('./screens/race/race-screen'))((module) => module.RaceScreen),
  friend: onDemand(() => import('./screens/online/friend-screen'))((module) => module.FriendScreen),
  room: onDemand(() => import('./screens/online/room-screen'))((module) => module.RoomScreen),
  campaign: onDemand(() => import('./screens/campaign/campaign-screen'))((module) => module.CampaignScreen),
  practice: onDemand(() => import('./screens/practice/practice-screen'))((module) => module.PracticeScreen),
  learn: learn((module) => module.LearnScreen),
  topic: learn((module) => module.TopicScreen),
  mistake: learn((module) => module.MistakesScreen),
  'free-board': learn((module) => module.FreeBoardScreen),
  puzzle: learn((module) => module.PuzzleScreen),
  'daily-puzzle': learn((module) => module.DailyPuzzleScreen),
  help: onDemand(() => import('./screens/help/help-screen'))((module) => module.HelpScreen),
  progress: onDemand(() => import('./screens/progress/progress-screen'))((module) => module.ProgressScreen),
  lab: lab((module) => module.LabScreen),
  bench: lab((module) => module.BenchScreen),
  heuristic: lab((module) => module.HeuristicScreen),
  guide: lab((module) => module.GuideScreen),
  classics: lab((module) => module.ClassicsScreen),
  classic: lab((module) => module.ClassicScreen),
  experiments: onDemand(() => import('./screens/experiments/experiments-screen'))(
    (module) => module.ExperimentsScreen,
  ),
  settings: onDemand(() => import('./screens/settings/settings-screen'))((module) => module.SettingsScreen),
};

function RoutedScreen<Name extends Route['name']>({
  name,
  route,
}: {
  name: Name;
  route: RouteTo<Name>;
}): JSX.Element {
  const [error] = useErrorBoundary(console.error);
  const screen: ScreenOf<Name> = SCREENS[name];
  return error ? (
    <ProblemScreen title="Something went wrong" message={messageOf(error)} />
  ) : (
    h(screen, { route })
  );
}

/** A device does not count a gamepad as use, so without this its screen would go dark over a puzzle or a menu. */
function AwakeForGamepad(): null {
  useWakeLock(gamepadInUse.value);
  return null;
}

export function App(): JSX.Element {
  const { route, id } = currentVisit.value;
  return (
    <>
      <RoutedScreen key={id} name={route.name} route={route} />
      <Notices />
      <AwakeForGamepad />
      {clearingOld.value && <ClearOldDialog />}
    </>
  );
}
