import type { JSX } from 'preact';
import { openFromTitle } from '../../platform/navigation/route-stack';
import { Button } from '../../ui/button';
import { Card, Screen } from '../../ui/screen';

export function ProblemScreen({ title, message }: { title: string; message: string }): JSX.Element {
  return (
    <Screen title={title} class="narrow">
      <Card>
        <p role="alert">{message}.</p>
        <Button class="primary" first onClick={openFromTitle}>
          Go to the menu
        </Button>
      </Card>
    </Screen>
  );
}
