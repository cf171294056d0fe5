import { ladder } from './ladder';
import { planners } from './planners';
import type { Section } from './section';
import { strength } from './strength';

/** In the order that they run. */
export const SECTIONS: readonly Section[] = [planners, strength, ladder];
