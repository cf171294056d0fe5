import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playerTitle } from '../../../core/match/settings';
import { describeStreak, streakAt } from '../../../core/progress/daily';
import { useToday } from '../../platform/calendar';
import { openFromTitle, push } from '../../platform/navigation/route-stack';
import type { Route } from '../../platform/navigation/routes';
import { updateWaiting } from '../../platform/offline';
import { logBook } from '../../platform/storage/logs';
import { preferences } from '../../platform/storage/preferences';
import { markTutorialSeen, progress } from '../../platform/storage/progress';
import { thinkInWorker } from '../../platform/workers/workers';
import { mountScene } from '../../scene/load';
import { Button } from '../../ui/button';
import { Face } from '../../ui/face';
import type { IconName } from '../../ui/icon';
import { MarbleIcon } from '../../ui/marble';
import { preference } from '../../ui/preference-fields';
import { RulesetChoice } from '../../ui/ruleset-choice';
import { useFirstFocus } from '../../ui/screen';
import { playDaily, playEvenMatch } from '../match/play-now';
import { RivalCard } from '../match/rival-card';
import { EXHIBITORS, Exhibition } from './exhibition';
import './title-screen.css';

function Boards(): JSX.Element | null {
  const [exhibition] = useState(() => new Exhibition(thinkInWorker));
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => mountScene(exhibition, root.current), []);
  if (exhibition.failed.value) return null;
  return (
    <div class="exhibition" aria-hidden="true">
      <div ref={root}>
        <div class="slot" />
        <div class="slot" />
        {EXHIBITORS.map((player) => (
          <p key={player.name}>
            <Face player={player} /> {playerTitle(player)}
          </p>
        ))}
      </div>
    </div>
  );
}

function Entry({
  text,
  icon,
  to,
  strong,
}: {
  text: string;
  icon: IconName;
  to: Route;
  strong?: boolean;
}): JSX.Element {
  return (
    <Button class={strong ? 'strong' : ''} icon={icon} onClick={() => push(to)}>
      {text}
    </Button>
  );
}

function DailyButton(): JSX.Element {
  const today = useToday();
  const { dailies } = logBook();
  const played = logBook().dailyOn(today) !== undefined;
  const streak = streakAt(dailies, Date.parse(today));
  return (
    <Button class={played ? 'played' : ''} icon={played ? 'check' : 'calendar'} onClick={playDaily}>
      <span>
        Daily match
        {streak > 0 && (
          <small>{played ? `Played · ${describeStreak(streak)}` : describeStreak(streak)}</small>
        )}
      </span>
    </Button>
  );
}

const GROUPS = {
  'More to play': (
    <>
      <Entry text="Campaign" icon="flag" to={{ name: 'campaign' }} />
      <DailyButton />
      <Entry text="Practice" icon="clock" to={{ name: 'practice' }} />
      <Entry text="Learn" icon="puzzle" to={{ name: 'learn' }} />
    </>
  ),
  'Settings and more': (
    <>
      <Entry text="Settings" icon="sliders" to={{ name: 'settings' }} />
      <Entry text="How to play" icon="hint" to={{ name: 'help' }} />
      <Entry text="Progress" icon="chart" to={{ name: 'progress' }} />
    </>
  ),
};

type Group = keyof typeof GROUPS;

/** The open group is held outside the screen, so that it is still open when the player comes back to the title. */
const openGroup = signal<Group | null>(null);

function GroupButton({ group }: { group: Group }): JSX.Element {
  const open = openGroup.value === group;
  const toggle = (): void => {
    openGroup.value = open ? null : group;
  };
  return (
    <Button class="group" expanded={open} onClick={toggle}>
      {group}
    </Button>
  );
}

function LearnOffer(): JSX.Element | null {
  if (progress.value.tutorialSeen) return null;
  return (
    <div class="panel row tight offer">
      <span>New here?</span>
      <Button onClick={() => openFromTitle({ name: 'learn' }, { name: 'topic', index: 0 })}>
        Learn to play
      </Button>
      <Button icon="close" label="No thanks" class="quiet" onClick={markTutorialSeen} />
    </div>
  );
}

export function TitleScreen(): JSX.Element {
  const group = openGroup.value;
  return (
    <main class="screen title" ref={useFirstFocus<HTMLElement>('')}>
      <div class="title-layout">
        <h1 class="logo" aria-label="Lose Your Marble">
          <span>
            L<MarbleIcon marble="R" />
            se Y<MarbleIcon marble="B" />
            ur
          </span>
          <span>Marble</span>
        </h1>
        <Boards />
        <nav class="stack title-menu" aria-label="Main menu">
          <div class="play-row button-grid">
            <Button class="primary large" icon="play" first onClick={playEvenMatch}>
              Play
            </Button>
            <RulesetChoice brief {...preference('ruleset')} />
          </div>
          <RivalCard ruleset={preferences.value.ruleset} />
          <Entry text="Play a friend" icon="people" to={{ name: 'friend' }} strong />
          <div class="pairs button-grid">
            <Entry text="Match set-up" icon="sliders" to={{ name: 'setup' }} strong />
            <Entry text="Replays" icon="film" to={{ name: 'replays' }} strong />
            <div class="row lesser-entries">
              <GroupButton group="More to play" />
              <Entry text="Lab" icon="flask" to={{ name: 'lab' }} />
              <GroupButton group="Settings and more" />
            </div>
          </div>
          <div class="drawer">
            {group === null ? (
              <LearnOffer />
            ) : (
              <div key={group} class="pairs button-grid">
                {GROUPS[group]}
              </div>
            )}
          </div>
          {updateWaiting.value && (
            <p class="panel caption">
              An update is ready. It starts by itself as soon as no tab of the game is in use.
            </p>
          )}
        </nav>
      </div>
    </main>
  );
}
