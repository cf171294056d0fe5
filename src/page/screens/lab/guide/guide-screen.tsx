import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { searchForGuide } from '../../../../core/lab/guide';
import { replace } from '../../../platform/navigation/route-stack';
import { Button } from '../../../ui/button';
import { Screen } from '../../../ui/screen';
import { BetterGuessPage } from './better-guess';
import { CostPage, GuessPage } from './by-hand';
import { LowestFirstPage, MissPage, OpenListPage } from './by-search';

const PAGES = [CostPage, GuessPage, OpenListPage, LowestFirstPage, MissPage, BetterGuessPage];

/** Explains A* on one small board, a page at a time. */
export function GuideScreen(): JSX.Element {
  const [search] = useState(searchForGuide);
  const [index, turnTo] = useState(0);
  const nav = useRef<HTMLElement>(null);
  // On a phone a page is taller than the screen, and the next one is read from its top.
  useLayoutEffect(() => void nav.current?.closest('main')?.scrollTo(0, 0), [index]);
  const Page = PAGES[index];
  const isLast = index === PAGES.length - 1;
  return (
    <Screen title="How A* thinks" class="lab guide">
      <Page search={search} />
      <nav class="panel guide-nav" aria-label="Steps" ref={nav}>
        <Button icon="back" label="Previous step" disabled={index === 0} onClick={() => turnTo(index - 1)} />
        <p role="status">
          Step {index + 1} of {PAGES.length}
        </p>
        <Button
          class="primary"
          first
          onClick={() => (isLast ? replace({ name: 'heuristic' }) : turnTo(index + 1))}
        >
          {isLast ? 'Write your own' : 'Next'}
        </Button>
      </nav>
    </Screen>
  );
}
