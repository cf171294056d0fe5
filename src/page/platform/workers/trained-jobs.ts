// The worker's jobs that need `master`'s weights. They are gathered here so that they load as one download.
export { plan } from '../../../core/ai/planners';
export { findBestMove } from '../../../core/coach/best-move';
export { reviewRound } from '../../../core/coach/review';
export { runTrial } from '../../../core/sweep/run-trial';
