import { computed } from '@preact/signals';
import { PROGRESS } from '../../../core/formats/formats';
import { rate } from '../../../core/rating/estimator';
import { Stored } from './stored';

export const progress = new Stored('progress', PROGRESS);

/** Null until a round has counted. */
export const rating = computed(() => rate(progress.value.rounds));

export const markTutorialSeen = (): void => progress.update(() => ({ tutorialSeen: true }));
