import { scaleLinear } from 'd3-scale';
import type { JSX } from 'preact';
import { formatCost } from '../../../../core/ai/tuning';
import type { Guess } from '../../../../core/lab/score';
import { overestimates } from '../../../../core/lab/score-words';

const [WIDTH, HEIGHT] = [250, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [40, WIDTH - 8, 28, HEIGHT - 40];

/** Plots h against the keys that were really left. A dot grows with the number of positions that it stands for. */
export function GuessPlot({ title, guesses }: { title: string; guesses: readonly Guess[] }): JSX.Element {
  const farthest = Math.max(...guesses.map(({ left }) => left));
  const x = scaleLinear([0, farthest], [LEFT + 8, RIGHT]);
  const y = scaleLinear([0, Math.max(farthest, ...guesses.map(({ h }) => h))], [BOTTOM, TOP]);
  return (
    <svg
      class="guess-plot"
      viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
      role="img"
      aria-label={`${title}: h against the keys really left`}
    >
      <text x={LEFT} y={13} class="plot-title">
        {title}
      </text>
      {y.ticks(4).map((tick) => (
        <g key={tick} transform={`translate(0 ${y(tick)})`}>
          <line x1={LEFT} x2={RIGHT} class="rule" />
          <text x={LEFT - 6} y={4} text-anchor="end">
            {tick < 1e4 ? formatCost(tick) : tick.toExponential(0)}
          </text>
        </g>
      ))}
      {x.ticks(6).map((tick) => (
        <text key={tick} x={x(tick)} y={BOTTOM + 20} text-anchor="middle">
          {tick}
        </text>
      ))}
      <text x={(LEFT + RIGHT) / 2} y={HEIGHT - 4} text-anchor="middle">
        keys really left
      </text>
      <text x={LEFT - 6} y={13} text-anchor="end">
        h
      </text>
      <line x1={x(0)} y1={y(0)} x2={x(farthest)} y2={y(farthest)} class="truth" />
      {guesses.map((guess) => (
        <circle
          key={`${guess.left} ${guess.h}`}
          cx={x(guess.left)}
          cy={y(guess.h)}
          r={1.5 + 0.33 * Math.sqrt(guess.count)}
          class={overestimates(guess) ? 'over' : 'under'}
        />
      ))}
    </svg>
  );
}
