import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messageOf } from '../../../core/common/input-error';
import type { MatchRecord } from '../../../core/match/record';
import { clipAround } from '../../../core/replay/moment';
import { notify } from '../../platform/notices';
import { canShare, downloadFile, fileNameOf, share } from '../../platform/share';
import { Button } from '../../ui/button';
import { Choice } from '../../ui/fields';
import type { ClipChoice } from './clip-choices';

interface Props {
  record: MatchRecord;
  names: readonly string[];
  choices: readonly ClipChoice[];
}

function SavedClip({ file }: { file: File }): JSX.Element {
  const [url] = useState(() => URL.createObjectURL(file));
  useEffect(() => () => URL.revokeObjectURL(url), []);
  return (
    <>
      <img class="clip-preview" src={url} alt="The clip" />
      <p class="caption" role="status">
        Saved as <bdi>{file.name}</bdi>, {(file.size / 1e6).toFixed(1)} MB.
      </p>
      {canShare({ files: [file] }) && (
        <Button icon="share" onClick={() => share({ files: [file] })}>
          Send the clip
        </Button>
      )}
    </>
  );
}

/** Makes an animated picture of ten seconds of a match, and saves it. */
export function ClipMaker({ record, names, choices }: Props): JSX.Element {
  const [chosen, setChosen] = useState(0);
  /** The share of the work that is done, or null while there is none. */
  const [done, setDone] = useState<number | null>(null);
  const [file, setFile] = useState<File | null>(null);
  const running = useRef<AbortController | null>(null);
  useEffect(() => () => running.current?.abort(), []);

  const make = async (): Promise<void> => {
    running.current = new AbortController();
    const { signal } = running.current;
    setFile(null);
    setDone(0);
    try {
      const { makeClip } = await import('../../clip/make-clip');
      const clip = clipAround(record, choices[chosen].moment);
      const bytes = await makeClip({ record, names, clip }, signal, setDone);
      const made = new File([bytes], `${fileNameOf(`marbles ${record.settings.seed}`)}.gif`, {
        type: 'image/gif',
      });
      downloadFile(made);
      setFile(made);
    } catch (error) {
      if (!signal.aborted) notify(`The clip could not be made: ${messageOf(error)}.`, 'problem');
    }
    if (!signal.aborted) setDone(null);
  };
  const cancel = (): void => {
    running.current?.abort();
    setDone(null);
  };
  // Save and Cancel are the same button, so that it keeps the focus.
  return (
    <>
      {choices.length > 1 ? (
        <Choice
          label="A clip of ten seconds, to play in a chat"
          options={choices.map((_, index) => index)}
          describe={(index) => choices[index].title}
          value={chosen}
          onChange={setChosen}
        />
      ) : (
        <p class="caption">A clip of the end, to play in a chat</p>
      )}
      <Button icon={done === null ? 'film' : 'close'} onClick={done === null ? make : cancel}>
        {done === null ? 'Save a clip' : 'Cancel'}
      </Button>
      {done !== null && <progress aria-label="Making the clip" value={done} />}
      {file && <SavedClip file={file} />}
    </>
  );
}
