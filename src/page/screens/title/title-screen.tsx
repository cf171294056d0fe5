import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playerTitle } from '../../../core/match/settings';
import { openFromTitle, push } from '../../platform/navigation/route-stack';
import type { Route } from '../../platform/navigation/routes';
import { updateWaiting } from '../../platform/offline';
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
import { playEvenMatch } from '../match/play-now';
import { RivalCard } from '../match/rival-card';
import { DailyCard } from './daily-card';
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

type Entry = readonly [text: string, icon: IconName, to: Route];

const MAIN_ENTRIES: readonly Entry[] = [
  ['Play a friend', 'people', { name: 'friend' }],
  ['Match set-up', 'sliders', { name: 'setup' }],
  ['Replays', 'film', { name: 'replays' }],
];
const OTHER_ENTRIES: readonly Entry[] = [
  ['Campaign', 'flag', { name: 'campaign' }],
  ['Learn', 'puzzle', { name: 'learn' }],
  ['Lab', 'flask', { name: 'lab' }],
];
const SMALL_ENTRIES: readonly Entry[] = [
  ['Practice', 'clock', { name: 'practice' }],
  ['Progress', 'chart', { name: 'progress' }],
  ['How to play', 'hint', { name: 'help' }],
  ['Settings', 'sliders', { name: 'settings' }],
];

/** A row of buttons that each open a screen. `look` is the class of the buttons. */
function Entries({ entries, look = '' }: { entries: readonly Entry[]; look?: string }): JSX.Element {
  return (
    <div class="title-row button-grid">
      {entries.map(([text, icon, to]) => (
        <Button key={text} class={look} icon={icon} onClick={() => push(to)}>
          {text}
        </Button>
      ))}
    </div>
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
          <Entries entries={MAIN_ENTRIES} look="strong" />
          <DailyCard />
          <Entries entries={OTHER_ENTRIES} />
          <Entries entries={SMALL_ENTRIES} look="small" />
          <LearnOffer />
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
