// The screens of Learn are one download, so that moving between them never waits.
export { DailyPuzzleScreen } from './daily-puzzle-screen';
export { FreeBoardScreen } from './free-board-screen';
export { LearnScreen } from './learn-screen';
export { MistakesScreen } from './mistakes-screen';
export { PuzzleScreen } from './puzzle-screen';
export { TopicScreen } from './topic-screen';
