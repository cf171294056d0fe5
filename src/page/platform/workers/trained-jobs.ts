// All that the worker needs `master`'s weights for, as one download.
export { plan } from '../../../core/ai/planners';
export { findBestMove, gradeAnswer } from '../../../core/coach/answer';
export { reviewRound } from '../../../core/coach/review';
export { runTrial } from '../../../core/sweep/run-trial';
