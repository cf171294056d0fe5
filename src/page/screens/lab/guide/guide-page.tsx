import type { ComponentChildren, JSX } from 'preact';
import type { Formula } from '../../../../core/ai/heuristic/language';
import type { GuideSearch } from '../../../../core/lab/guide';
import { Card } from '../../../ui/screen';

export interface PageProps {
  search: GuideSearch;
  /** The formula that the reader tries on the last page. */
  formula: Formula;
  onFormula(formula: Formula): void;
}

interface Props {
  title: string;
  text: ComponentChildren;
  /** The figure that the text speaks of. */
  children: ComponentChildren;
}

export function GuidePage({ title, text, children }: Props): JSX.Element {
  return (
    <div class="guide-page">
      <Card title={title} class="guide-text">
        {text}
      </Card>
      <Card class="guide-figure">{children}</Card>
    </div>
  );
}
