import { computed } from '@preact/signals';
import { PROGRESS } from '../../../core/formats/formats';
import { rate } from '../../../core/rating/estimator';
import { Stored } from './stored';

export const progress = new Stored('progress', PROGRESS);

/** The player's rating, or null until one of their rounds has been rated. */
export const rating = computed(() => rate(progress.value.rounds));

export const markTutorialSeen = (): void => progress.update(() => ({ tutorialSeen: true }));
