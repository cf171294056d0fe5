import {
  afterWin,
  type CampaignState,
  COURSES,
  DIFFICULTIES,
  type Difficulty,
  NEW_CAMPAIGN,
  stageSettings,
} from '../../../src/core/campaign/campaign';
import { percent } from '../../../src/core/common/words';
import { leaderOf, scoreOf } from '../../../src/core/match/record';
import { type Bot, bot } from '../../../src/core/match/settings';
import { playSeries } from '../../jobs';
import { playChecked, randomKeyScript } from '../../simulation/checked-match';
import type { Figure } from '../figure';
import type { Scope } from '../scope';

const SEED = 'campaign';

async function roundsWon(
  difficulty: Difficulty,
  state: CampaignState,
  player: Bot,
  rounds: number,
): Promise<number> {
  const played = await playSeries(
    `${difficulty} ${state.level + 1}`,
    stageSettings(difficulty, state, SEED, player),
    rounds,
  );
  return scoreOf(played.map(({ record }) => record))[0] / rounds;
}

function novicePasses(label: string, state: CampaignState, tries: number): Figure {
  const passed = Array.from({ length: tries }, (_, index) =>
    stageSettings('easy', state, `${SEED} ${index}`, bot('novice')),
  ).filter((settings) => leaderOf(playChecked(settings, randomKeyScript).rounds) === 0);
  return { label: `novice passes ${label}`, value: passed.length / tries, unit: '%' };
}

/**
 * Measures how much harder each level is than the one before. A player who can only just pass a level is modelled as
 * that level's opponent with a step delay a tenth shorter.
 */
async function courseFigures(difficulty: Difficulty, rounds: number): Promise<Figure[]> {
  const figures: Figure[] = [];
  let state = NEW_CAMPAIGN;
  for (const [level, quota] of COURSES[difficulty].quotas.entries()) {
    const opponent = bot(COURSES[difficulty].opponents[level]);
    const player = { ...opponent, stepMs: Math.round(0.9 * opponent.stepMs) };
    const bonus = afterWin(state);
    const next = afterWin(bonus);
    const [here, there] = [
      await roundsWon(difficulty, state, player, rounds),
      await roundsWon(difficulty, next, player, rounds),
    ];
    figures.push(
      {
        label: `${difficulty}: rounds won at level ${level + 1}, then at level ${level + 2} with its specials`,
        value: `${percent(here)}, ${percent(there)}`,
      },
      {
        label: `${difficulty}: bonus round ${level + 1} (quota ${quota}) passed`,
        value: await roundsWon(difficulty, bonus, player, rounds),
        unit: '%',
      },
    );
    state = next;
  }
  return figures;
}

export async function campaign({ small }: Scope): Promise<Figure[]> {
  const figures = [
    novicePasses('the first easy level', NEW_CAMPAIGN, small ? 3 : 50),
    novicePasses('the first easy bonus round', afterWin(NEW_CAMPAIGN), small ? 3 : 50),
  ];
  for (const difficulty of DIFFICULTIES) figures.push(...(await courseFigures(difficulty, small ? 1 : 20)));
  return figures;
}
