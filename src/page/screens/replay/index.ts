export { CompareScreen } from './compare-screen';
export { ReplayScreen } from './replay-screen';
