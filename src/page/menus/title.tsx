import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { describeStreak, streakAt } from '../../core/progress/daily';
import { parseBoard } from '../../core/rules/notation';
import { piecesAfter } from '../../core/rules/pieces';
import { Button } from '../components/button';
import { LiveBoard } from '../components/live-board';
import { MarbleIcon } from '../components/marble';
import { useFirstFocus } from '../components/screen';
import { useToday } from '../shell/calendar';
import { go } from '../shell/navigation';
import { updateWaiting } from '../shell/offline';
import { reducedMotion } from '../storage/appearance';
import { progress } from '../storage/progress';
import { markTutorialSeen } from '../tutorial/tutorial-screen';
import { playDaily, quickPlay } from './quick-play';

const HERO_BOARD = parseBoard('KOG(R)BKO/GBR(O)KGB/OKB(G)ROK/BGO(R)KBG/OGR(B)GKO 1');
/** Makes a five, waits, and undoes it. A dot is a rest. */
const HERO_KEYS = 'RDRRRDLLU....DRRULLLUL.';
const HERO_STEP_MS = 420;

function Hero(): JSX.Element {
  const [step, setStep] = useState(0);
  const still = reducedMotion.value;
  useEffect(() => {
    if (still) return;
    const timer = setInterval(() => setStep((previous) => (previous + 1) % HERO_KEYS.length), HERO_STEP_MS);
    return () => clearInterval(timer);
  }, [still]);
  return (
    <div class="hero" aria-hidden="true">
      <LiveBoard board={piecesAfter(HERO_BOARD, HERO_KEYS.slice(0, step).replaceAll('.', ''))} reach={4} />
    </div>
  );
}

function DailyButton(): JSX.Element {
  const today = useToday();
  const { dailies } = progress.value;
  const played = dailies.some(({ date }) => date === today);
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

const EXTRAS = [
  ['How to play', 'help'],
  ['Progress', 'progress'],
  ['Lab', 'lab'],
  ['Settings', 'settings'],
] as const;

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
        <Hero />
        <nav class="stack title-menu" aria-label="Main menu">
          <Button class="primary large" icon="play" first onClick={quickPlay}>
            Play
          </Button>
          <div class="pairs">
            <Button class="strong" icon="sliders" onClick={() => go({ name: 'setup' })}>
              Match set-up
            </Button>
            <Button class="strong" icon="film" onClick={() => go({ name: 'library' })}>
              Replays
            </Button>
            <Button class="strong whole-row" icon="people" onClick={() => go({ name: 'friend' })}>
              Play a friend
            </Button>
            <Button icon="flag" onClick={() => go({ name: 'campaign' })}>
              Campaign
            </Button>
            <DailyButton />
            <Button icon="clock" onClick={() => go({ name: 'practice' })}>
              Practice
            </Button>
            <Button icon="puzzle" onClick={() => go({ name: 'puzzles' })}>
              Puzzles
            </Button>
          </div>
          <div class="row tight extras">
            {EXTRAS.map(([text, name]) => (
              <Button key={name} class="quiet" onClick={() => go({ name })}>
                {text}
              </Button>
            ))}
          </div>
          {!progress.value.tutorialSeen && (
            <div class="panel row tight offer">
              <span>New here?</span>
              <Button onClick={() => go({ name: 'tutorial' })}>One-minute tutorial</Button>
              <Button icon="close" label="No thanks" class="quiet" onClick={markTutorialSeen} />
            </div>
          )}
          {updateWaiting.value && (
            <p class="panel caption">An update is ready. It starts once every tab of the game is closed.</p>
          )}
        </nav>
      </div>
    </main>
  );
}
