import { type FunctionComponent, h, type JSX } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { messageOf } from '../core/common/input-error';
import { Notices } from './components/notices';
import { ProblemScreen } from './menus/problem';
import { TitleScreen } from './menus/title';
import { PlayScreen } from './play/play-screen';
import { current, type Route, type RouteTo } from './shell/navigation';
import { onDemand } from './shell/on-demand';

type ScreenOf<Name extends Route['name']> = FunctionComponent<{ route: RouteTo<Name> }>;

/** Only the way from the title to a match is in the first download. */
const SCREENS: { [Name in Route['name']]: ScreenOf<Name> } = {
  title: TitleScreen,
  play: ({ route }) => <PlayScreen request={route.request} />,
  problem: ({ route }) => <ProblemScreen title={route.title} message={route.message} />,
  setup: onDemand(async () => (await import('./setup/setup')).SetupScreen),
  library: onDemand(async () => (await import('./replay/library')).LibraryScreen),
  replay: onDemand(async () => (await import('./replay/replay-screen')).ReplayScreen),
  friend: onDemand(async () => (await import('./online/friend-screen')).FriendScreen),
  room: onDemand(async () => (await import('./online/room-screen')).RoomScreen),
  campaign: onDemand(async () => (await import('./campaign/campaign')).CampaignScreen),
  practice: onDemand(async () => (await import('./menus/practice')).PracticeScreen),
  puzzles: onDemand(async () => (await import('./puzzles/puzzles-screen')).PuzzlesScreen),
  tutorial: onDemand(async () => (await import('./tutorial/tutorial-screen')).TutorialScreen),
  help: onDemand(async () => (await import('./menus/help')).HelpScreen),
  progress: onDemand(async () => (await import('./progress/progress-screen')).ProgressScreen),
  lab: onDemand(async () => (await import('./lab/lab-screen')).LabScreen),
  experiments: onDemand(async () => (await import('./lab/experiments/experiments-screen')).ExperimentsScreen),
  settings: onDemand(async () => (await import('./settings/settings')).SettingsScreen),
};

function Visit<Name extends Route['name']>({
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
  const { route, visit } = current.value;
  return (
    <>
      <Visit key={visit} name={route.name} route={route} />
      <Notices />
    </>
  );
}
