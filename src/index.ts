// The library: the package's public programming interface. Other programs rely on every name that is exported here, and
// docs/bots.md lists them.
export type { HeuristicFunction } from './core/ai/heuristic/heuristic';
export type { Answer, SolveOptions } from './core/ai/solve';
export { InputError } from './core/common/input-error';
export { type Chain, type ChainOptions, formatBoard, playChain, press, solve } from './core/library/boards';
export { type DuelOptions, duel, type OwnBot, type Reply } from './core/library/duel';
export { type Replay, readReplay } from './core/library/replays';
export type { Report } from './core/match/report';
export type { View } from './core/outside/protocol';
export type { Counter } from './core/rules/attack';
export { type Board, KEYS, type Key } from './core/rules/board';
export type { Colour, Marble } from './core/rules/marble';
export { parseBoard } from './core/rules/notation';
export type { Ruleset } from './core/rules/ruleset';
