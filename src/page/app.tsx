import { h, type JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { messageOf } from '../core/common/input-error';
import { CampaignScreen } from './campaign/campaign';
import { Notices } from './components/notices';
import { Screen } from './components/screen';
import { HelpScreen } from './menus/help';
import { PracticeScreen } from './menus/practice';
import { ProblemScreen } from './menus/problem';
import { TitleScreen } from './menus/title';
import { PlayScreen } from './play/play-screen';
import { LibraryScreen } from './replay/library';
import { ReplayScreen } from './replay/replay-screen';
import { SettingsScreen } from './settings/settings';
import { SetupScreen } from './setup/setup';
import { current, type Route } from './shell/navigation';
import { TutorialScreen } from './tutorial/tutorial-screen';

/** A screen whose code is downloaded when it is first opened. */
function OnDemand({ load }: { load(): Promise<JSX.Element> }): JSX.Element {
  const [screen, setScreen] = useState<JSX.Element | null>(null);
  useEffect(() => {
    const failed = (
      <ProblemScreen
        title="This part could not be loaded"
        message="Check the connection, then reload the page"
      />
    );
    load().then(setScreen, () => setScreen(failed));
  }, []);
  return screen ?? <Screen title="Loading…">{null}</Screen>;
}

/** The screens that need to know nothing of their route. */
const PLAIN_SCREENS = {
  title: TitleScreen,
  setup: SetupScreen,
  library: LibraryScreen,
  practice: PracticeScreen,
  tutorial: TutorialScreen,
  help: HelpScreen,
  settings: SettingsScreen,
};

function screenFor(route: Route): JSX.Element {
  switch (route.name) {
    case 'play':
      return <PlayScreen request={route.request} />;
    case 'replay':
      return <ReplayScreen route={route} />;
    case 'campaign':
      return <CampaignScreen initial={route.difficulty} />;
    case 'problem':
      return <ProblemScreen title={route.title} message={route.message} />;
    case 'puzzles':
      return <OnDemand load={async () => h((await import('./puzzles/puzzles-screen')).PuzzlesScreen, {})} />;
    case 'progress':
      return (
        <OnDemand load={async () => h((await import('./progress/progress-screen')).ProgressScreen, {})} />
      );
    case 'friend':
      return <OnDemand load={async () => h((await import('./online/friend-screen')).FriendScreen, {})} />;
    case 'room':
      return (
        <OnDemand
          load={async () => h((await import('./online/room-screen')).RoomScreen, { door: route.door })}
        />
      );
    case 'lab':
      return <OnDemand load={async () => h((await import('./lab/lab-screen')).LabScreen, { route })} />;
    case 'experiments':
      return (
        <OnDemand
          load={async () =>
            h((await import('./lab/experiments/experiments-screen')).ExperimentsScreen, { route })
          }
        />
      );
    default:
      return h(PLAIN_SCREENS[route.name], {});
  }
}

function Visit({ route }: { route: Route }): JSX.Element {
  const [error] = useErrorBoundary(console.error);
  return error ? <ProblemScreen title="Something went wrong" message={messageOf(error)} /> : screenFor(route);
}

export function App(): JSX.Element {
  const { route, visit } = current.value;
  return (
    <>
      <Visit key={visit} route={route} />
      <Notices />
    </>
  );
}
