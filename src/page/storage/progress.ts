import { PROGRESS } from '../../core/formats/formats';
import { Stored } from './stored';

export const progress = new Stored('progress', PROGRESS);
