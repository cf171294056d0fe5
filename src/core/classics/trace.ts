// A record of a classic's search, compact enough to pass a million steps from the worker to the page.
import type { SearchNode } from '../search/search';

export interface Trace {
  method: string;
  /** The outcome, in words. */
  summary: string;
  /** What one step is, such as "comparison". */
  unit: string;
  length: number;
  /** Three numbers for each step: its cell, its value and the step that led to it. */
  fields: Int32Array;
}

export interface Step {
  cell: number;
  value: number;
  /** The number of the step that led to this one. Steps are counted from 1, and 0 means none. */
  parent: number;
}

const FIELDS = 3;

/** Builds a Trace from the nodes of a search. */
export class Recorder {
  private readonly fields: number[] = [];
  /**
   * The step number for each node id. A parent is always recorded before its children, so a later search can safely
   * reuse the ids of an earlier one.
   */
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
