import { Attempt } from '../../../core/exercise/attempt';
import type { Exercise } from '../../../core/exercise/exercise';
import { freeExercise } from '../../../core/learn/free-board';
import { FIRST_COUNTER } from '../../../core/rules/attack';
import { createStream } from '../../../core/rules/random';
import { dealBoard } from '../../../core/rules/round';
import type { Ruleset } from '../../../core/rules/ruleset';
import { ExerciseSession } from '../../ui/exercise/exercise-session';

/** Tall columns leave room for long chains. */
const ROWS = 9;

export const dealFreeBoard = (seed: string, ruleset: Ruleset): Exercise =>
  freeExercise({ board: dealBoard(createStream('free', seed), ROWS), counter: FIRST_COUNTER, ruleset });

/** The free board. A run waits on the line until it is set off, and play then goes on from the board that it leaves. */
export class FreeSession extends ExerciseSession {
  /** The attempts whose chains have been set off, oldest first. */
  private earlier: Attempt[] = [];

  setOff(): void {
    if (this.phase !== 'held') return;
    this.phase = 'running';
    this.publish();
  }

  /** With no key to take back, this takes back the chain before. */
  override undo(): void {
    if (this.attempt.keys === '') this.attempt = this.earlier.pop() ?? this.attempt;
    super.undo();
  }

  /** Goes back to the board as it was dealt, or on to a new one. */
  override restart(exercise: Exercise = (this.earlier.at(0) ?? this.attempt).exercise): void {
    this.earlier = [];
    super.restart(exercise);
  }

  /** A hint is for the board as it now stands, however far that is from where the last chain left it. */
  override nextHint(): void {
    if (this.phase === 'held') this.undo();
    if (this.phase !== 'trying') return;
    if (this.attempt.keys !== '' && this.state.peek().hintStage === 'off') this.finish();
    super.nextHint();
  }

  protected override finish(): void {
    const { attempt } = this;
    this.earlier.push(attempt);
    this.begin('trying', new Attempt(freeExercise(attempt.side), attempt.round));
  }
}
