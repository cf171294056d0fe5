// A record of a classic's search, compact enough to pass a million steps from the worker to the page.
import type { SearchNode } from '../search/search';

export interface Trace {
  method: string;
  /** The outcome, in words. */
  summary: string;
  /** What one step is, such as "comparison". */
  unit: string;
  length: number;
  /** For each step its cell, its value and the step that led to it. */
  fields: Int32Array;
}

export interface Step {
  cell: number;
  value: number;
  /** Counted from 1, like the steps; 0 for none. */
  parent: number;
}

const FIELDS = 3;

export class Recorder {
  private readonly fields: number[] = [];
  /** A parent is always recorded before its children, so one search may follow another here. */
  private readonly stepsByNode: number[] = [];

  get length(): number {
    return this.fields.length / FIELDS;
  }

  add({ id, parent }: SearchNode<unknown, unknown>, cell: number, value: number): void {
    this.fields.push(cell, value, (parent && this.stepsByNode[parent.id]) ?? 0);
    this.stepsByNode[id] = this.length;
  }

  finish(method: string, unit: string, summary: string): Trace {
    return { method, unit, summary, length: this.length, fields: Int32Array.from(this.fields) };
  }
}

export function stepAt({ fields }: Trace, step: number): Step {
  const [cell, value, parent] = fields.subarray((step - 1) * FIELDS, step * FIELDS);
  return { cell, value, parent };
}

export const stepsBetween = (trace: Trace, after: number, last: number): Step[] =>
  Array.from({ length: last - after }, (_, index) => stepAt(trace, after + index + 1));

/** The steps from the root of the search down to this one. */
export function branchTo(trace: Trace, step: number): Step[] {
  const branch: Step[] = [];
  for (let at = step; at > 0; at = branch[0].parent) branch.unshift(stepAt(trace, at));
  return branch;
}
