import type { JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Brush, Setup } from '../../../../core/classics/classic';
import { CLASSICS } from '../../../../core/classics/classics';
import { paint, resize } from '../../../../core/classics/edit-grid';
import { writeGrid } from '../../../../core/classics/grid';
import { MAX_WORD_LENGTH } from '../../../../core/classics/word-search';
import { inputErrorOf } from '../../../../core/common/fault';
import { Button } from '../../../ui/button';
import { Choice, Slider, TextField } from '../../../ui/fields';
import { CellFace, GridView } from '../parts/grid-view';
import { KeptWork } from '../parts/kept-work';
import { useLabJob } from '../parts/use-lab-job';
import type { Work } from '../use-work';
import { CATALOGUE } from './catalogue';
import { gridOf, type ModeProps, Workspace } from './workspace';

type EditKind = 'typing' | 'resizing' | 'word';

/** The grid as it was before an edit, and whether it was the stored one. */
export interface Edit {
  setup: Setup;
  wasStored: boolean;
  kind?: EditKind;
}

interface Props extends Pick<ModeProps, 'name'> {
  work: Work<Setup>;
  /** The undo stack. Consecutive typing, or consecutive resizing, counts as one edit. */
  edits: [Edit[], (edits: Edit[]) => void];
}

export function EditMode({ name, work, edits: [earlier, setEarlier] }: Props): JSX.Element {
  const { shown: setup, hidden } = work;
  const classic = CLASSICS[name];
  const id = useId();
  const brushes = classic.brushes(setup);
  const [symbol, setSymbol] = useState(brushes[0].symbol);
  const brush = brushes.find((each) => each.symbol === symbol) ?? brushes[0];
  /** Text as it was typed, kept until the grid is changed some other way. */
  const [draft, setDraft] = useState<{ text: string; fault: string | null } | null>(null);
  const fault = draft?.fault ?? inputErrorOf(() => classic.check(setup));
  // Asking for the first hint tests the set-up: it can be solved exactly when there is such a hint.
  const verdict = useLabJob(fault ? null : [setup], (jobs) => jobs.hint(name, setup, [])).result;
  const problem = fault ?? (verdict?.move === null ? verdict.message : null);

  const before = (kind?: EditKind): Setup | undefined =>
    earlier.slice(-1).find((edit) => kind && edit.kind === kind)?.setup;
  const change = (next: Setup, kind?: EditKind, show = work.edit): void => {
    if (before(kind) === undefined) setEarlier([...earlier, { setup, wasStored: hidden === null, kind }]);
    setDraft(null);
    show(next);
  };
  const undo = (): void => {
    const last = earlier[earlier.length - 1];
    setEarlier(earlier.slice(0, -1).map((edit) => ({ ...edit, kind: undefined })));
    setDraft(null);
    (last.wasStored ? work.edit : work.tryOut)(last.setup);
  };
  const type = (text: string): void =>
    setDraft({ text, fault: inputErrorOf(() => change({ ...setup, ...classic.read(text) }, 'typing')) });
  // Resize from the grid as it was before resizing began, so that sliding back restores the cells that were cropped.
  const setSize = (width: number, height: number): void => {
    const from = before('resizing') ?? setup;
    const losesNothing = !classic.square && width >= setup.width && height >= setup.height && hidden === null;
    change(resize(classic, from, { width, height }), 'resizing', losesNothing ? work.edit : work.tryOut);
  };
  const faceOf = (each: Brush): JSX.Element => {
    const look = classic.lookOf(each.symbol);
    return (
      <>
        {look.piece && (
          <span class={`cell ${look.piece}`}>
            <CellFace look={look} />
          </span>
        )}
        {each.name}
      </>
    );
  };

  const grid = (
    <GridView
      looks={setup.cells.map(classic.lookOf)}
      {...gridOf(name, setup)}
      onPick={(cell) => change(paint(classic, setup, cell, brush))}
    />
  );
  return (
    <Workspace name={name} grid={grid}>
      <Choice
        label="Press a cell to place"
        options={brushes}
        value={brush}
        describe={(each) => each.name}
        faceOf={faceOf}
        onChange={(each) => setSymbol(each.symbol)}
      />
      {classic.square ? (
        <Slider
          label="Size"
          range={classic.sides}
          value={setup.width}
          text={`${setup.width} × ${setup.width}`}
          onChange={(side) => setSize(side, side)}
        />
      ) : (
        <div class="pairs">
          <Slider
            label="Width"
            range={classic.sides}
            value={setup.width}
            onChange={(width) => setSize(width, setup.height)}
          />
          <Slider
            label="Height"
            range={classic.sides}
            value={setup.height}
            onChange={(height) => setSize(setup.width, height)}
          />
        </div>
      )}
      {setup.word !== undefined && (
        <TextField
          label="Word"
          value={setup.word}
          maxLength={MAX_WORD_LENGTH}
          onChange={(word) => change({ ...setup, word }, 'word')}
        />
      )}
      <div class="field">
        <label for={id}>Or paste a grid: {CATALOGUE[name].format}</label>
        <textarea
          id={id}
          class="grid-text"
          rows={4}
          value={draft?.text ?? writeGrid(setup)}
          autocapitalize="off"
          spellcheck={false}
          aria-invalid={Boolean(draft?.fault)}
          onInput={({ currentTarget }) => type(currentTarget.value)}
        />
      </div>
      <div class="waiting">
        <p role="status" class={problem ? 'problem' : verdict ? 'solved' : ''}>
          {problem ?? (verdict ? 'This can be solved.' : 'Checking…')}
        </p>
        <Button class="chip" icon="undo" disabled={earlier.length === 0} onClick={undo}>
          Undo
        </Button>
        <Button class="chip" onClick={() => change(classic.example, undefined, work.tryOut)}>
          Example
        </Button>
      </div>
      {hidden && <KeptWork noun="grid" onShow={() => change(hidden)} />}
    </Workspace>
  );
}
