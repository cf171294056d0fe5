import { signal } from '@preact/signals';
import { TUTORIAL, type TutorialVerdict, tutorialExercise } from '../../../core/exercise/tutorial';
import type { RoundEvent } from '../../../core/rules/events';
import { preferences } from '../../platform/storage/preferences';
import { ExerciseSession } from '../../ui/exercise/exercise-session';

/** How long each verdict is shown before the tutorial moves on. */
const VERDICT_MS: Record<TutorialVerdict, number> = { strayed: 1800, passed: 3400 };

/** Goes through the tutorial's exercises by itself: on to the next after a pass, and otherwise the same one again. */
export class TutorialSession extends ExerciseSession<TutorialVerdict> {
  readonly stepIndex = signal(0);
  readonly finished = signal(false);
  private verdictShownMs = 0;

  constructor() {
    super(tutorialExercise(TUTORIAL[0], preferences.peek().ruleset));
  }

  protected override play(elapsedMs: number): RoundEvent[] {
    const { verdict } = this.state.peek();
    this.verdictShownMs = verdict === null ? 0 : this.verdictShownMs + elapsedMs;
    if (verdict !== null && this.verdictShownMs >= VERDICT_MS[verdict])
      this.goToStep(this.stepIndex.peek() + Number(verdict === 'passed'));
    return super.play(elapsedMs);
  }

  private goToStep(index: number): void {
    this.finished.value = index === TUTORIAL.length;
    if (index === TUTORIAL.length) return;
    this.stepIndex.value = index;
    this.restart(tutorialExercise(TUTORIAL[index], preferences.peek().ruleset));
  }
}
