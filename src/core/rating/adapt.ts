import type { Flow, FlowListener } from '../match/flow';
import { evenOpponent } from './opponent';
import type { Standing } from './scale';

/** After each round, lines up the opponent who is even with the player as they then stand. */
export const adapting = (flow: Flow, standing: () => Standing | null): FlowListener => ({
  roundEnded: () => flow.lineUp(evenOpponent(standing())),
});
