import type { JSX } from 'preact';
import { Screen } from '../ui/components/screen';
import type { RouteTo } from '../ui/navigation';

export function LabScreen({ route }: { route: RouteTo<'lab'> }): JSX.Element {
  return <Screen title="Lab">{route.link}</Screen>;
}
