// Puts a task and its verdict into sentences.

import { describeChain, describeOutcome } from '../coach/lesson-words';
import { type Outcome, outcomeOfChain, sizeName } from '../coach/outcome';
import { SHAPE_NAMES } from '../coach/shapes';
import { capitalised, counted, listed } from '../common/words';
import { COLOUR_NAMES, type Colour } from '../rules/marble';
import { clearedBy, type Task, type Verdict } from './task';

/** The whole task as a heading, such as "Make a chain of 3" or "Send 9 in 4 keys". */
export function describeTask({ size, links, shape, sent, counter, cleared, keys }: Task): string {
  const parts = [
    size && `make a ${sizeName({ size })}`,
    links && `make a chain of ${links}`,
    shape && `make a ${SHAPE_NAMES[shape]}`,
    sent && `send ${sent}`,
    counter && `raise the counter to ×${counter}`,
    cleared && `clear ${cleared} marbles with one chain`,
  ].filter((part) => typeof part === 'string');
  const limit = keys === undefined ? '' : ` in ${counted(keys, 'key')}`;
  return capitalised(listed(parts) || 'make a match') + limit;
}

/**
 * What an answer did and, if it missed the task, by how much. `keys` is how many it was charged for, and `colour` is the
 * counter's colour at the start, which a five in the answer may have changed.
 */
export function describeAnswer(task: Task, { links, missed }: Verdict, keys: number, colour: Colour): string {
  const outcome = outcomeOfChain(links) as Outcome;
  const made = describeOutcome(outcome);
  switch (missed) {
    case null:
      return `You made ${describeChain(links)}. That sends ${outcome.sent}.`;
    case 'size':
      return `Your first match was ${made}. It must be a ${sizeName({ size: task.size as number })}.`;
    case 'links':
      return `You made ${made}${outcome.links === 1 ? ', and nothing followed it' : ''}. The goal is a chain of ${task.links}.`;
    case 'shape':
      return outcome.links === 1
        ? `You made ${made}, and nothing followed it.`
        : `You made ${describeChain(links)}. That is a chain, but of another shape.`;
    case 'sent':
      return `You made ${made}, which sends ${outcome.sent}. The goal is ${task.sent}.`;
    case 'counter':
      return `You made ${made}, which leaves the counter at ×${outcome.counter}. The goal is ×${task.counter}, and only ${COLOUR_NAMES[colour]} raises it.`;
    case 'cleared':
      return `You cleared ${clearedBy(links)} marbles, so the board overflows. It takes ${task.cleared} to survive.`;
    case 'keys':
      return `You made ${made}, but in ${counted(keys, 'key')}. It can be done in ${task.keys}.`;
  }
}
