// The topics of Learn, in the order that they are taught. The screens call a topic a lesson.

import type { Task } from '../exercise/task';
import { type Counter, FIRST_COUNTER, linkBonus, runAttack } from '../rules/attack';
import type { Ruleset } from '../rules/ruleset';

export interface Topic {
  /** Progress is stored under this, so it must never change. */
  id: string;
  title: string;
  /** The idea, as the worked example explains it. */
  explain(ruleset: Ruleset): string;
  /** A reminder of the idea, shown beside each fresh board. */
  tip: string;
  task: Task;
  /** The marbles in each column of a fresh board. */
  rows: number;
  /** The fewest keys that solve each of the boards which finish the topic. Later boards are like the last. */
  pars: readonly number[];
  /** A fresh board is kept only if its solution has a rotation, or has none, as this says. */
  rotates?: boolean;
  counter?: Counter;
  incoming?: number;
  /** The first fresh board points to each key, because the player may not know the controls yet. */
  isGuided?: boolean;
  example: { board: string; keys: string };
}

const FIVE_COUNTER: Counter = { colour: 'R', value: 6 };

export const counterOf = ({ counter }: Topic): Counter => counter ?? FIRST_COUNTER;

const sentByThrees = (ruleset: Ruleset, links: number): number =>
  links === 0 ? 0 : sentByThrees(ruleset, links - 1) + runAttack(ruleset, 3, 1) + linkBonus(links);

export const TOPICS: readonly Topic[] = [
  {
    id: 'three',
    title: 'Match three',
    explain: (ruleset) =>
      `Slide columns to put three of one colour side by side on the yellow line. They clear, and send ${runAttack(ruleset, 3, 1)} to your opponent.`,
    tip: 'Drag a column up or down, or use the arrows. Every match passes through the middle column.',
    task: {},
    rows: 5,
    pars: [2, 3, 3],
    rotates: false,
    isGuided: true,
    example: { board: 'OO(B)RG/RO(G)KR/KR(G)RO/GR(O)GB/OB(B)OK 3', keys: 'RU' },
  },
  {
    id: 'rotate',
    title: 'Rotate the line',
    explain: () =>
      'Rotate moves the whole line one step right, and the last marble wraps round. It saves keys: each slide, rotation or cursor move is one.',
    tip: 'Rotate works wherever the cursor is. Moving the cursor one column is a key too.',
    task: { keys: 2 },
    rows: 5,
    pars: [2, 2, 2],
    rotates: true,
    isGuided: true,
    example: { board: 'BK(G)RG/RR(G)OR/RO(O)RG/GO(G)RG/KR(G)BG 3', keys: 'T' },
  },
  {
    id: 'four',
    title: 'Match four',
    explain: () =>
      'Three in a row clear at once, before a fourth can join them. So leave a gap, and fill it last.',
    tip: 'Place the outer marbles first, and fill the gap between them last.',
    task: { size: 4 },
    rows: 5,
    pars: [2, 3, 4],
    example: { board: 'RO(B)RB/BB(O)KG/RO(O)BO/OG(B)RR/BG(G)BG 3', keys: 'ULD' },
  },
  {
    id: 'counter',
    title: 'Raise the counter',
    explain: () =>
      'Your counter has a colour. A three of that colour raises it by 1, and a four by 2. Each point adds 3 to your next five.',
    tip: 'This counter is red, so match reds.',
    task: { counter: 2 },
    rows: 5,
    pars: [2, 3, 4],
    example: { board: 'GB(R)GK/KR(O)GK/GK(R)OB/RG(B)GO/GO(G)KB 3', keys: 'LD' },
  },
  {
    id: 'five',
    title: 'Spend it on a five',
    explain: (ruleset) =>
      `A five of any colour spends the counter. At ×${FIVE_COUNTER.value} it sends ${runAttack(ruleset, 5, FIVE_COUNTER.value)}, and the counter starts again at ×1.`,
    tip: 'Fill the middle column last, or a three will clear too soon.',
    task: { size: 5 },
    rows: 5,
    pars: [4, 4, 5],
    counter: FIVE_COUNTER,
    example: { board: 'BB(O)OR/BO(O)KG/GO(B)GO/BK(R)OR/RK(O)OB 3', keys: 'RULD' },
  },
  {
    id: 'roof',
    title: 'The Roof',
    explain: () =>
      'When the match marked 1 clears, the marbles marked 2 fall in and match too. That is a chain. A Roof is three alike, right on top of your match.',
    tip: 'Find three alike just above the line, and make a match under them.',
    task: { shape: 'roof' },
    rows: 5,
    pars: [1, 2, 3],
    example: { board: 'BG(B)KR/OB(G)BO/RG(B)GR/GK(O)RG/GK(R)GO 3', keys: 'LU' },
  },
  {
    id: 'step',
    title: 'The Step',
    explain: () =>
      'In a Step, two marbles fall and the third waits on the line, beside the end of your match. It works to the left or the right.',
    tip: 'Put two alike on top of one end of your match, and a third on the line beside it.',
    task: { shape: 'step' },
    rows: 5,
    pars: [1, 2, 3],
    example: { board: 'KO(G)RB/RG(B)OO/KG(B)OR/BB(O)GK/GO(K)OB 3', keys: 'RD' },
  },
  {
    id: 'hook',
    title: 'The Hook',
    explain: () =>
      'In a Hook, a pair waits on the line beside your match. One more marble falls into the middle column to join them.',
    tip: 'Keep a pair at one end of the line, with a third above the middle column.',
    task: { shape: 'hook' },
    rows: 5,
    pars: [1, 2, 3],
    example: { board: 'GO(O)OB/RO(R)OB/RB(O)BK/BG(B)KR/BB(B)RO 3', keys: 'LD' },
  },
  {
    id: 'porch',
    title: 'The Porch',
    explain: () =>
      'A Porch is a Roof with one more marble waiting beside it on the line. It falls in as a four.',
    tip: 'Put three alike on top of your match, and a fourth on the line beside it.',
    task: { shape: 'porch' },
    rows: 5,
    pars: [2, 3, 3],
    example: { board: 'GB(R)GB/OR(O)BO/BO(B)GB/KO(O)BB/BO(B)OB 3', keys: 'RU' },
  },
  {
    id: 'survive',
    title: 'Survive an attack',
    explain: () =>
      'A striped rim means that the incoming marbles will not fit. One three is too few here, but a chain makes room in time.',
    tip: 'A full board slides only a little. Look for a chain, because a single match is too few.',
    task: { cleared: 6 },
    rows: 13,
    pars: [2, 3, 3],
    incoming: 16,
    example: {
      board: 'BBOGGO(K)OROGRO/GBGRKG(K)GOGOBK/GOKGGO(G)RRRKOO/BRRBOO(G)BRRKGK/ROBBRR(O)KRGGKK 3',
      keys: 'LD',
    },
  },
  {
    id: 'chain3',
    title: 'A chain of three',
    explain: (ruleset) =>
      `Each match in a chain is a link. The third lies on the second, as the second lies on the first. Three threes in a chain send ${sentByThrees(ruleset, 3)}.`,
    tip: 'Find a shape, then look at what falls in after it.',
    task: { links: 3 },
    rows: 7,
    pars: [2, 3, 4],
    example: { board: 'KBO(B)OGR/BKG(G)BBG/GGO(B)OBB/GKG(O)RKB/BBO(O)OOB 3', keys: 'LU' },
  },
  {
    id: 'chain4',
    title: 'A chain of four',
    explain: (ruleset) =>
      `Later links send ${linkBonus(2)}, ${linkBonus(3)} and ${linkBonus(4)} extra, so four threes in a chain send ${sentByThrees(ruleset, 4)}. Set up the later links first, and make the first match last.`,
    tip: 'Plan it all before you move. Rotating changes only the line, so the shapes above it stay put.',
    task: { links: 4 },
    rows: 7,
    pars: [3, 4, 4],
    example: { board: 'OOO(G)RRO/ROG(K)KGG/RRB(O)BKK/BGR(B)BKR/KKO(G)RGG 3', keys: 'ULDT' },
  },
];

/** `solved` counts the fresh boards that were solved in each topic, by its id. */
export const isFinished = ({ id, pars }: Topic, solved: Record<string, number>): boolean =>
  (solved[id] ?? 0) >= pars.length;
