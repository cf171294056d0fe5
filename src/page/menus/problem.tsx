import type { JSX } from 'preact';
import { Button } from '../components/button';
import { Card, Screen } from '../components/screen';
import { go } from '../shell/navigation';

export function ProblemScreen({ title, message }: { title: string; message: string }): JSX.Element {
  return (
    <Screen title={title} class="narrow">
      <Card>
        <p role="alert">{message}.</p>
        <Button class="primary" first onClick={() => go({ name: 'title' })}>
          Go to the menu
        </Button>
      </Card>
    </Screen>
  );
}
