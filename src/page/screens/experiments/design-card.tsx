import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { takesHeuristic } from '../../../core/ai/tuning';
import { capitalised } from '../../../core/common/words';
import { bot, MAX_SEED_LENGTH, playerTitle, tidySeed } from '../../../core/match/settings';
import { describeSettings } from '../../../core/rating/words';
import { BOARD_SETS } from '../../../core/sweep/board-sets';
import { type Design, MAX_BY_VALUES, MAX_VALUES } from '../../../core/sweep/design';
import { setsHeuristic, setTheSame, VARIABLE_NAMES, VARIABLES } from '../../../core/sweep/variables';
import { describeFixedTuning } from '../../../core/sweep/words';
import { BOT_NAMES, BotSelect, describeBot, PaceFields, PauseSlider } from '../../ui/bot-fields';
import { Choice, Select, TextField } from '../../ui/fields';
import { More } from '../../ui/more';
import { RowsChoice, SpecialToggles } from '../../ui/rule-fields';
import { RulesetChoice } from '../../ui/ruleset-choice';
import { Card } from '../../ui/screen';
import { TuningFields } from '../../ui/tuning-fields';
import { facesModel, modelOfPlayer, underRuleset, varying, varyingBy } from './designs';
import { ValuesField } from './values-field';

const ROUND_COUNTS = [5, 20, 50, 200];
const [YOU, ROUNDS, NOTHING] = ['you', 'rounds', 'nothing'] as const;

interface Props {
  design: Design;
  onChange(design: Design): void;
}

interface CardProps extends Props {
  /** Gives the function by which a field says whether it holds something that cannot be read. */
  onInvalid(field: string): (isInvalid: boolean) => void;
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

function FurtherFields({ design, onChange, onInvalid }: CardProps): JSX.Element {
  const { vary, by, bot: tuned, rival } = design;
  const [typedSeed, setTypedSeed] = useState(design.seed);
  const set =
    <Name extends keyof Design>(name: Name) =>
    (value: Design[Name]): void =>
      onChange({ ...design, [name]: value });
  const tuning = (
    <TuningFields value={tuned} except={[vary, by]} onChange={set('bot')} onInvalid={onInvalid('formula')} />
  );
  if (design.boards !== null) return tuning;
  const typeSeed = (text: string): void => {
    setTypedSeed(text);
    set('seed')(tidySeed(text));
  };
  return (
    <>
      {[vary, by].includes('delay') ? (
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

export function DesignCard({
  design,
  onChange,
  onInvalid,
  problem,
}: CardProps & { problem: string | null }): JSX.Element {
  const { vary, by, boards } = design;
  const varied = [vary, by];
  // A weight is one kind of formula, so it is offered only to an experiment that came with it.
  const offered = VARIABLE_NAMES.filter((name) => name !== 'weight' || varied.includes(name));
  return (
    <Card>
      <Choice
        label="Vary"
        options={offered}
        value={vary}
        describe={(name) => capitalised(VARIABLES[name].noun)}
        onChange={(name) => onChange(varying(design, name))}
      />
      <ValuesField
        key={vary}
        label="Values"
        variable={vary}
        most={MAX_VALUES}
        value={design.values}
        onChange={(values) => onChange({ ...design, values })}
        onInvalid={onInvalid('values')}
      />
      <Select
        label="A line for each"
        options={[NOTHING, ...offered.filter((name) => !setTheSame(vary, name))]}
        value={by ?? NOTHING}
        describe={(name) => (name === NOTHING ? 'Just one line' : capitalised(VARIABLES[name].noun))}
        onChange={(name) => onChange(varyingBy(design, name === NOTHING ? null : name))}
      />
      {by !== null && (
        <ValuesField
          key={`by ${by}`}
          label={`${capitalised(VARIABLES[by].noun)}s`}
          variable={by}
          most={MAX_BY_VALUES}
          value={design.byValues}
          onChange={(byValues) => onChange({ ...design, byValues })}
          onInvalid={onInvalid('lines')}
        />
      )}
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <BotSelect
        label="Bot to tune"
        names={varied.some(setsHeuristic) ? BOT_NAMES.filter(takesHeuristic) : BOT_NAMES}
        ruleset={design.ruleset}
        value={design.bot}
        onChange={(tuned) => onChange({ ...design, bot: tuned })}
      />
      {!varied.includes('delay') && (
        <Select
          label="Measure"
          options={[ROUNDS, ...BOARD_SETS]}
          value={boards ?? ROUNDS}
          describe={(name) => (name === ROUNDS ? 'Win rate, in rounds' : `The search, on ${name} boards`)}
          onChange={(name) => onChange({ ...design, boards: name === ROUNDS ? null : name })}
        />
      )}
      {boards === null && <RoundFields design={design} onChange={onChange} />}
      {(boards === null || (by === null && takesHeuristic(design.bot.name))) && (
        <More changes={describeFixedTuning(design)}>
          <FurtherFields {...{ design, onChange, onInvalid }} />
        </More>
      )}
    </Card>
  );
}
