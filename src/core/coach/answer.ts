// Judges a player's own try at a lesson's board, and finds the hint called "best move".
import type { BotView } from '../ai/view';
import { Appraisal } from './appraisal';
import { type Lesson, TOLERANCE } from './lessons';

/** How an answer compares: `as-good` as the coach's keys, or else better than, like or worse than those played. */
export type Grade = 'as-good' | 'better' | 'alike' | 'worse';

export function gradeAnswer({ view, played, better }: Lesson, answer: string): Grade {
  if (answer === better) return 'as-good';
  if (answer === played) return 'alike';
  const appraisal = new Appraisal(view, 'study', Math.max(answer.length, played.length, better.length));
  const [given, before, advised] = [answer, played, better].map((keys) => appraisal.follow(keys).worth);
  if (given > advised - TOLERANCE / 2) return 'as-good';
  if (Math.abs(given - before) < TOLERANCE / 2) return 'alike';
  return given > before ? 'better' : 'worse';
}

const HINT_KEYS = 8;

export const findBestMove = (view: BotView): string | null =>
  new Appraisal(view, 'study', HINT_KEYS).bestWithin(HINT_KEYS);
