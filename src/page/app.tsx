import { type FunctionComponent, h, type JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../core/common/input-error';
import { currentVisit } from './platform/navigation/route-stack';
import type { Route, RouteTo } from './platform/navigation/routes';
import { clearingOld } from './platform/storage/storage-full';
import { LocalMatchScreen } from './screens/match/local-match-screen';
import { onDemand } from './screens/on-demand';
import { ProblemScreen } from './screens/problem/problem-screen';
import { ClearOldDialog } from './screens/replay-list/clear-old-dialog';
import { TitleScreen } from './screens/title/title-screen';
import { Notices } from './ui/notices';

type ScreenOf<Name extends Route['name']> = FunctionComponent<{ route: RouteTo<Name> }>;

/** Only the way from the title to a match is in the first download. */
const SCREENS: { [Name in Route['name']]: ScreenOf<Name> } = {
  title: TitleScreen,
  play: ({ route }) => <LocalMatchScreen request={route.request} />,
  problem: ({ route }) => <ProblemScreen title={route.title} message={route.message} />,
  setup: onDemand(async () => (await import('./screens/setup/setup-screen')).SetupScreen),
  replays: onDemand(async () => (await import('./screens/replay-list/replay-list-screen')).ReplayListScreen),
  replay: onDemand(async () => (await import('./screens/replay/replay-screen')).ReplayScreen),
  friend: onDemand(async () => (await import('./screens/online/friend-screen')).FriendScreen),
  room: onDemand(async () => (await import('./screens/online/room-screen')).RoomScreen),
  campaign: onDemand(async () => (await import('./screens/campaign/campaign-screen')).CampaignScreen),
  practice: onDemand(async () => (await import('./screens/practice/practice-screen')).PracticeScreen),
  puzzles: onDemand(async () => (await import('./screens/puzzles')).PuzzleListScreen),
  puzzle: onDemand(async () => (await import('./screens/puzzles')).PuzzleScreen),
  tutorial: onDemand(async () => (await import('./screens/tutorial/tutorial-screen')).TutorialScreen),
  help: onDemand(async () => (await import('./screens/help/help-screen')).HelpScreen),
  progress: onDemand(async () => (await import('./screens/progress/progress-screen')).ProgressScreen),
  lab: onDemand(async () => (await import('./screens/lab')).LabScreen),
  bench: onDemand(async () => (await import('./screens/lab')).BenchScreen),
  classic: onDemand(async () => (await import('./screens/lab')).ClassicScreen),
  experiments: onDemand(
    async () => (await import('./screens/experiments/experiments-screen')).ExperimentsScreen,
  ),
  settings: onDemand(async () => (await import('./screens/settings/settings-screen')).SettingsScreen),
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

export function App(): JSX.Element {
  const { route, id } = currentVisit.value;
  return (
    <>
      <RoutedScreen key={id} name={route.name} route={route} />
      <Notices />
      {clearingOld.value && <ClearOldDialog />}
    </>
  );
}
