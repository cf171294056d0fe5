// The puzzles' screens are one download, so that moving between them never waits.
export { PuzzleListScreen } from './puzzle-list-screen';
export { PuzzleScreen } from './puzzle-screen';
