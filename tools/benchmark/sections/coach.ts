import { chanceFromAdvantages, logistic } from '../../../src/core/coach/chances';
import { SHAPE_NAMES, SHAPES, type Shape } from '../../../src/core/coach/shapes';
import { median } from '../../../src/core/common/median';
import { percent } from '../../../src/core/common/words';
import { bot, createSettings, type MatchSettings } from '../../../src/core/match/settings';
import type { Ruleset } from '../../../src/core/rules/ruleset';
import { SPECIALS } from '../../../src/core/rules/specials';
import { fitLogistic } from '../../calibrate/chances';
import { runJobs } from '../../jobs';
import { WEAKNESS_NAMES } from '../coach-checks';
import { allOf, type Figure } from '../figure';
import type { LessonCheck } from '../lesson-checks';
import type { Scope } from '../scope';

const mean = (values: readonly number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

const PLAYERS = ['level2', 'level3', 'level4', 'level5', 'paper@150', 'exact@330', 'paper@600'];
const GOALS = [{ kind: 'timed' }, { kind: 'endless' }, { kind: 'quota', quota: 90 }] as const;

/** Every other round has special marbles, and one in five is played alone. */
function mixedSettings(ruleset: Ruleset, index: number): MatchSettings {
  const specials = index % 2 === 0 ? SPECIALS : [];
  const players = [
    bot(PLAYERS[index % PLAYERS.length]),
    bot(PLAYERS[Math.floor(index / 3) % PLAYERS.length]),
  ] as const;
  const goal = index % 5 === 4 ? GOALS[index % GOALS.length] : ({ kind: 'versus' } as const);
  return createSettings(`bench ${index}`, players, { ruleset, goal, specials: [specials, specials] });
}

async function suggestions(ruleset: Ruleset, rounds: number): Promise<Figure[]> {
  const checks = await runJobs('Suggestions', rounds, (jobs, index) =>
    jobs.checkReview(mixedSettings(ruleset, index)),
  );
  const lessons = checks.flatMap((check) => check.lessons);
  const passing = (label: string, check: Exclude<keyof LessonCheck, 'answers'>): Figure =>
    allOf(
      label,
      lessons.map((lesson) => lesson[check]),
    );
  const answers = lessons.flatMap((lesson) => lesson.answers);
  const judged = (meetsGoal: boolean): boolean[] =>
    answers.filter((answer) => answer.meetsGoal === meetsGoal).map(({ passes }) => passes === meetsGoal);
  const speeds = checks.map(({ roundMs, reviewMs }) => roundMs / reviewMs).sort((a, b) => a - b);
  return [
    passing('lessons that gain by the visible count', 'gains'),
    passing('lessons that do what they say', 'doesWhatItSays'),
    passing('advice that passes Try it by keys', 'passesByKeys'),
    passing('advice that passes Try it with stray cursor steps', 'passesWithStraySteps'),
    passing('advice that passes Try it by swipes', 'passesBySwipes'),
    allOf('answers that miss the stated goal, and fail', judged(false)),
    allOf('answers that meet the stated goal, and pass', judged(true)),
    { label: 'review against the length of its round: median', value: median(speeds), unit: 'times' },
    { label: 'review against the length of its round: slowest', value: speeds[0], unit: 'times' },
  ];
}

async function reach(ruleset: Ruleset, rounds: number): Promise<Figure[]> {
  const counts = await runJobs('Lost rounds', rounds, (jobs, index) =>
    jobs.countLosersLessons(ruleset, index, rounds),
  );
  const lost = counts.filter((count) => count !== null);
  const label = `lost rounds of stand-ins that get a lesson, of ${lost.length}`;
  return [{ label, value: mean(lost.map((count) => Number(count > 0))), unit: '%' }];
}

async function shapes(ruleset: Ruleset, rounds: number): Promise<Figure[]> {
  const players = [bot('master@400'), bot('paper@200')] as const;
  const found = await runJobs('Shapes', rounds, (jobs, index) =>
    jobs.secondLinksIn(createSettings(`bench ${index}`, players, { ruleset })),
  ).then((each) => each.flat());
  const shareOf = (names: readonly Shape[]): number =>
    mean(found.map((shape) => Number(names.some((name) => name === shape))));
  return [
    {
      label: `master's second links that have a named shape, of ${found.length}`,
      value: shareOf(SHAPES),
      unit: '%',
    },
    ...SHAPES.map((shape) => ({
      label: `of them all, ${SHAPE_NAMES[shape]}`,
      value: shareOf([shape]),
      unit: '%',
    })),
  ];
}

async function causes(ruleset: Ruleset, rounds: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const weakness of WEAKNESS_NAMES) {
    const named = await runJobs(weakness, rounds, (jobs, index) =>
      jobs.checkWeakness(weakness, ruleset, `bench ${index}`),
    );
    const lost = named.filter((cause) => cause !== null);
    figures.push({
      label: `planted ${weakness}: named, of ${lost.length} rounds lost`,
      value: mean(lost.map((cause) => Number(cause === weakness))),
      unit: '%',
    });
  }
  return figures;
}

async function chances(ruleset: Ruleset, rounds: number): Promise<Figure[]> {
  const moments = (
    await runJobs('Chances', rounds, (jobs, index) => jobs.sampleRound(ruleset, `bench ${index}`))
  ).flat();
  const outcomes = moments.map(({ won }) => won);
  const said = moments.map(({ advantages }) => chanceFromAdvantages(advantages, ruleset));
  const brier = (forecasts: number[]): number =>
    mean(forecasts.map((forecast, index) => (forecast - outcomes[index]) ** 2));
  // The baseline, which goes by free cells alone, is fitted to these very rounds. That can only flatter it.
  const [perMarble] = fitLogistic(
    moments.map(({ freeCells }) => [freeCells]),
    outcomes,
  );
  const byFill = brier(moments.map(({ freeCells }) => logistic(perMarble * freeCells)));
  const fifths = [0, 1, 2, 3, 4].map((fifth) => {
    const within = (_: number, index: number): boolean => Math.min(4, Math.floor(5 * said[index])) === fifth;
    const [told, won] = [mean(said.filter(within)), mean(outcomes.filter(within))];
    const label = `chances from ${20 * fifth} to ${20 * fifth + 20}%: said ${percent(told)}, won ${percent(won)}`;
    return { label, value: 100 * Math.abs(told - won), unit: 'points' };
  });
  return [
    ...fifths,
    { label: 'Brier score', value: brier(said).toFixed(3) },
    { label: 'Brier score of board fill alone', value: byFill.toFixed(3) },
  ];
}

async function accuracy(ruleset: Ruleset, rounds: number): Promise<Figure[]> {
  const players = [bot('master@800'), bot('exact@330')] as const;
  const checks = await runJobs('Accuracy', rounds, (jobs, index) =>
    jobs.checkReview(createSettings(`bench ${index}`, players, { ruleset })),
  );
  const higher = checks.map(({ accuracies: [master, exact] }) => Number(master > exact));
  return [
    { label: 'master@800 is more accurate than exact@330', value: mean(higher), unit: '%' },
    ...players.map(({ name }, seat) => ({
      label: `mean accuracy of ${name}`,
      value: mean(checks.map(({ accuracies }) => accuracies[seat])),
    })),
  ];
}

export async function coach({ small, rulesets }: Scope): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const ruleset of rulesets) {
    const measured = [
      ...(await suggestions(ruleset, small ? 5 : 420)),
      ...(await reach(ruleset, small ? 2 : 200)),
      ...(await shapes(ruleset, small ? 1 : 60)),
      ...(await causes(ruleset, small ? 2 : 80)),
      ...(await chances(ruleset, small ? 30 : 1000)),
      ...(await accuracy(ruleset, small ? 1 : 60)),
    ];
    figures.push(...measured.map((figure) => ({ ...figure, label: `${ruleset}, ${figure.label}` })));
  }
  return figures;
}
