// The built-in weights. They are large, so the page loads any module that imports them only on demand.
import { readWeights, type Weights } from './network';
import stored from './weights.json' with { type: 'json' };

export const TRAINED: Weights = readWeights(stored);
