import type { JSX } from 'preact';
import { openFromTitle } from '../../platform/navigation/route-stack';
import { updateWaiting } from '../../platform/offline';
import { Button } from '../../ui/button';
import { Card, Screen } from '../../ui/screen';

export function ProblemScreen({ title, message }: { title: string; message: string }): JSX.Element {
  return (
    <Screen title={title} class="narrow">
      <Card>
        <p role="alert">{message}.</p>
        {updateWaiting.value && (
          <p>An update is ready. It starts by itself as soon as no tab of the game is in use.</p>
        )}
        <Button class="primary" first onClick={openFromTitle}>
          Go to the menu
        </Button>
      </Card>
    </Screen>
  );
}
