import { PROGRESS } from '../../../core/formats/formats';
import { Stored } from './stored';

/** Its logs hold only the entries that are on their way to the journal. Read them through logs.ts. */
export const progress = new Stored('progress', PROGRESS);

export const markTutorialSeen = (): void => progress.update(() => ({ tutorialSeen: true }));
