// The lab's screens are one download, so that moving between them never waits.
import './classics/grid.css';
import './lab.css';
import './bench/trace.css';
import './bench/bench.css';
import './heuristic/heuristic.css';
import './guide/guide.css';

export { BenchScreen } from './bench/bench-screen';
export { ClassicScreen } from './classics/classic-screen';
export { ClassicsScreen } from './classics/classics-screen';
export { GuideScreen } from './guide/guide-screen';
export { HeuristicScreen } from './heuristic/heuristic-screen';
export { LabScreen } from './lab-screen';
