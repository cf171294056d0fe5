import { h, type JSX } from 'preact';
import { describePlayingOn } from '../../../core/ai/tuning';
import type { Bot, MatchSettings } from '../../../core/match/settings';
import { drawPanels, formatSvg, legendOf } from '../../../core/sweep/chart';
import { formatCsv } from '../../../core/sweep/csv';
import { pointsOf } from '../../../core/sweep/design';
import type { Findings } from '../../../core/sweep/findings';
import type { Shape } from '../../../core/sweep/svg';
import { botAt, matchAt } from '../../../core/sweep/trials';
import { describeMethod, describePoint, tableOf } from '../../../core/sweep/words';
import { download } from '../../platform/share';
import { Button } from '../../ui/button';
import { TableHead } from '../../ui/table-head';

/** A single plot is drawn narrower than in the SVG download, so that its text can still be read on a phone. */
const WIDTHS = { rounds: 440, boards: 800 };

const draw = (part: Shape | string): JSX.Element | string =>
  typeof part === 'string' ? part : h(part.tag, part.attributes, ...part.children.map(draw));

export function Downloads({ findings }: { findings: Findings }): JSX.Element {
  const name = `marbles ${findings.design.bot.name} ${findings.design.vary}`;
  return (
    <>
      <Button icon="download" onClick={() => download(name, formatCsv(findings), 'csv')}>
        CSV
      </Button>
      <Button icon="download" onClick={() => download(name, formatSvg(findings), 'svg')}>
        SVG
      </Button>
    </>
  );
}

interface Props {
  findings: Findings;
  onPlay(bot: Bot): void;
  onWatch(settings: MatchSettings): void;
}

export function FindingsView({ findings, onPlay, onWatch }: Props): JSX.Element {
  const { design, kind } = findings;
  const [headings, ...rows] = tableOf(findings);
  return (
    <>
      <div class={`plots ${kind}`} role="img" aria-label="The figures of the table below, plotted">
        {drawPanels(findings, WIDTHS[kind]).map(draw)}
      </div>
      <ul class="plot-legend caption">
        {legendOf(design).map(({ text, sample }) => (
          <li key={text}>
            {sample && (
              <svg viewBox="0 -4 24 8" aria-hidden="true">
                {draw(sample)}
              </svg>
            )}{' '}
            {text}
          </li>
        ))}
      </ul>
      <table class={`table findings ${kind} by-${design.vary}`}>
        <TableHead headings={[...headings, 'try it']} />
        <tbody>
          {pointsOf(design).map((point, index) => {
            const at = `at ${describePoint(design, point)}`;
            return (
              <tr key={at}>
                {rows[index].map((cell, column) => (
                  <td key={headings[column]}>{cell}</td>
                ))}
                <td>
                  <Button class="chip" label={`Play it ${at}`} onClick={() => onPlay(botAt(design, point))}>
                    Play
                  </Button>
                  {kind === 'rounds' && (
                    <Button
                      class="chip"
                      label={`Watch it ${at}`}
                      onClick={() => onWatch(matchAt(design, point))}
                    >
                      Watch
                    </Button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      <p class="caption">{describeMethod(findings).join(' ')}</p>
      {findings.kind === 'rounds' && findings.fault && (
        <p class="problem">{describePlayingOn(findings.fault)}.</p>
      )}
    </>
  );
}
