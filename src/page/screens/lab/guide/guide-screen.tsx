import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { formulaFrom } from '../../../../core/ai/heuristic/parse';
import { formatFormulaFragment } from '../../../../core/lab/formula-fragment';
import { searchForGuide } from '../../../../core/lab/guide';
import { amendVisit, currentVisit, push } from '../../../platform/navigation/route-stack';
import type { RouteTo } from '../../../platform/navigation/routes';
import { Button } from '../../../ui/button';
import { Screen } from '../../../ui/screen';
import { BetterGuessPage } from './better-guess';
import { CostPage, GuessPage } from './by-hand';
import { LowestFirstPage, MissPage, OpenListPage } from './by-search';

const PAGES = [CostPage, GuessPage, OpenListPage, LowestFirstPage, MissPage, BetterGuessPage];

/** The paper's idea, scaled down to one key for each marble that a three lacks. */
const FIRST_FORMULA = formulaFrom('3 − x');

/** Explains A* on one small board, a page at a time. */
export function GuideScreen({ route }: { route: RouteTo<'guide'> }): JSX.Element {
  const [search] = useState(searchForGuide);
  const [index, turnTo] = useState(route.page ?? 0);
  const [formula, setFormula] = useState(FIRST_FORMULA);
  const writeOwn = (): void => {
    amendVisit(currentVisit.peek(), { route: { name: 'guide', page: index } });
    push({ name: 'heuristic', fragment: formatFormulaFragment(formula.text) });
  };
  const nav = useRef<HTMLElement>(null);
  // On a phone a page is taller than the screen, and the next one is read from its top.
  useLayoutEffect(() => void nav.current?.closest('main')?.scrollTo(0, 0), [index]);
  const Page = PAGES[index];
  const isLast = index === PAGES.length - 1;
  return (
    <Screen title="How A* thinks" class="lab guide">
      <Page search={search} formula={formula} onFormula={setFormula} />
      <nav class="panel guide-nav" aria-label="Steps" ref={nav}>
        <Button icon="back" label="Previous step" disabled={index === 0} onClick={() => turnTo(index - 1)} />
        <p role="status">
          Step {index + 1} of {PAGES.length}
        </p>
        <Button class="primary" first onClick={() => (isLast ? writeOwn() : turnTo(index + 1))}>
          {isLast ? 'Write your own' : 'Next'}
        </Button>
      </nav>
    </Screen>
  );
}
