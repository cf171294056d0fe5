import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { hasWeight } from '../../../core/ai/tuning';
import { capitalised } from '../../../core/common/words';
import { bot, MAX_SEED_LENGTH, playerTitle, tidySeed } from '../../../core/match/settings';
import { describeSettings } from '../../../core/rating/words';
import { BOARD_SETS } from '../../../core/sweep/board-sets';
import type { Design } from '../../../core/sweep/design';
import { VARIABLE_NAMES, VARIABLES } from '../../../core/sweep/variables';
import { describeFixedTuning } from '../../../core/sweep/words';
import { BOT_NAMES, BotSelect, describeBot, PaceFields, PauseSlider } from '../../ui/bot-fields';
import { Choice, Select, TextField } from '../../ui/fields';
import { More } from '../../ui/more';
import { RowsChoice, SpecialToggles } from '../../ui/rule-fields';
import { RulesetChoice } from '../../ui/ruleset-choice';
import { Card } from '../../ui/screen';
import { TuningFields } from '../../ui/tuning-fields';
import { facesModel, modelOfPlayer, underRuleset, varying } from './designs';

const ROUND_COUNTS = [5, 20, 50, 200];
const [YOU, ROUNDS] = ['you', 'rounds'];

interface Props {
  design: Design;
  onChange(design: Design): void;
}

function RoundFields({ design, onChange }: Props): JSX.Element {
  const { rival, rounds, ruleset } = design;
  const model = modelOfPlayer(ruleset);
  const isModel = facesModel(design);
  return (
    <>
      <Select
        label="Against"
        value={isModel ? YOU : rival.name}
        options={model ? [YOU, ...BOT_NAMES] : BOT_NAMES}
        describe={(name) => (name === YOU ? 'A model of you' : describeBot(name))}
        onChange={(name) =>
          onChange({ ...design, rival: name === YOU && model ? model : bot(name, ruleset) })
        }
      />
      <p class="caption">
        {playerTitle(rival)} at {describeSettings(rival)}
        {isModel && ', fitted to your even delay and looking time'}.
      </p>
      <RulesetChoice brief value={ruleset} onChange={(next) => onChange(underRuleset(design, next))} />
      <Choice
        label="Rounds at each value"
        options={[...new Set([...ROUND_COUNTS, rounds])].sort((a, b) => a - b)}
        value={rounds}
        onChange={(count) => onChange({ ...design, rounds: count })}
      />
    </>
  );
}

function FurtherFields({ design, onChange }: Props): JSX.Element {
  const { vary, bot: tuned, rival } = design;
  const [typedSeed, setTypedSeed] = useState(design.seed);
  const set =
    <Name extends keyof Design>(name: Name) =>
    (value: Design[Name]): void =>
      onChange({ ...design, [name]: value });
  const tuning = <TuningFields value={tuned} except={vary} onChange={set('bot')} />;
  if (design.boards !== null) return tuning;
  const typeSeed = (text: string): void => {
    setTypedSeed(text);
    set('seed')(tidySeed(text));
  };
  return (
    <>
      {vary === 'delay' ? (
        <PauseSlider label="Its pause" value={tuned} onChange={set('bot')} />
      ) : (
        <PaceFields labels={['Its delay', 'Its pause']} value={tuned} rules={design} onChange={set('bot')} />
      )}
      {tuning}
      <PaceFields
        labels={['Rival’s delay', 'Rival’s pause']}
        value={rival}
        rules={design}
        onChange={set('rival')}
      />
      <TextField label="Seed" value={typedSeed} maxLength={MAX_SEED_LENGTH} onChange={typeSeed} />
      <RowsChoice value={design.rows} onChange={set('rows')} />
      <SpecialToggles value={design.specials} onChange={set('specials')} />
    </>
  );
}

interface CardProps extends Props {
  /** The text in the Values field, exactly as it was typed. */
  typed: string;
  /** What is wrong with the design, or null if it can run. */
  problem: string | null;
  onType(text: string): void;
}

export function DesignCard({ design, onChange, typed, problem, onType }: CardProps): JSX.Element {
  const { vary, boards } = design;
  return (
    <Card>
      <Choice
        label="Vary"
        options={VARIABLE_NAMES}
        value={vary}
        describe={(name) => capitalised(VARIABLES[name].noun)}
        onChange={(name) => onChange(varying(design, name))}
      />
      <TextField label="Values" value={typed} problem={problem} onChange={onType} />
      <BotSelect
        label="Bot to tune"
        names={vary === 'weight' ? BOT_NAMES.filter(hasWeight) : BOT_NAMES}
        ruleset={design.ruleset}
        value={design.bot}
        onChange={(tuned) => onChange({ ...design, bot: tuned })}
      />
      {vary !== 'delay' && (
        <Select
          label="Measure"
          options={[ROUNDS, ...BOARD_SETS]}
          value={boards ?? ROUNDS}
          describe={(name) => (name === ROUNDS ? 'Win rate, in rounds' : `The search, on ${name} boards`)}
          onChange={(name) => onChange({ ...design, boards: name === ROUNDS ? null : name })}
        />
      )}
      {boards === null && <RoundFields design={design} onChange={onChange} />}
      {(boards === null || vary === 'weight' || hasWeight(design.bot.name)) && (
        <More changes={describeFixedTuning(design)}>
          <FurtherFields design={design} onChange={onChange} />
        </More>
      )}
    </Card>
  );
}
