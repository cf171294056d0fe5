import { campaign } from './campaign';
import { endurance } from './endurance';
import { ladder } from './ladder';
import { planners } from './planners';
import { replays } from './replays';
import type { Section } from './section';
import { strength } from './strength';

/** In the order that they run. */
export const SECTIONS: readonly Section[] = [planners, strength, ladder, replays, campaign, endurance];
