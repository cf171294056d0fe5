// The worker's jobs that need `master`'s weights. They are gathered here so that they load as one download.
export { plan } from '../../../core/ai/planners';
export { findBestMove, gradeAnswer } from '../../../core/coach/answer';
export { reviewRound } from '../../../core/coach/review';
export { runTrial } from '../../../core/sweep/run-trial';
