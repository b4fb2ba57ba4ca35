import type { JSX } from 'preact';
import type { Job } from '../../src/jobs/job.ts';
import type { Frame } from '../../src/render/frame.ts';
import type { Progress } from '../../src/render/progressive.ts';
import { COST_DIGITS, HEAT_STOPS } from '../../src/tracer/heat.ts';
import * as m from '../../src/messages/messages.js';
import { Markup } from '../markup.tsx';
import { brief, fixed } from '../state/format.ts';

const GRADIENT = `linear-gradient(90deg, ${HEAT_STOPS.map((stop) => `color(srgb ${[...stop].join(' ')})`).join()})`;

const LABELS = {
  cost: { top: m.canvas_top_tests, largest: m.canvas_largest_tests, mean: m.canvas_mean_tests },
  'ray-gap': { top: m.canvas_top_pixels, largest: m.canvas_largest_pixels, mean: m.canvas_mean_pixels },
};

/** What is known of the frame on a canvas. */
export type Painted = Pick<Frame, 'sum' | 'max' | 'width' | 'height' | 'rays'> & Progress;

/** Under a map of gaps or costs: its colour scale, and the largest and the mean value over all its pixels. */
export function Legend({ job, painted }: { job: Job; painted: Painted | undefined }): JSX.Element | null {
  const { buffer, gapScale = 1 } = job;
  if (buffer !== 'ray-gap' && buffer !== 'cost') return null;
  const labels = LABELS[buffer];
  const [low, middle, high] =
    buffer === 'cost' ? [1, 10 ** (COST_DIGITS / 2), 10 ** COST_DIGITS] : [0, gapScale / 2, gapScale];

  const write = (value: number | undefined): string =>
    value === undefined ? '…' : buffer === 'cost' && value >= 100 ? fixed(value, 0) : brief(value);
  const figure = (name: 'largest' | 'mean', value: number | undefined): JSX.Element => (
    <span>
      <Markup parts={labels[name].parts({ value: write(value) })} wrap={(text) => <b data-stat={name}>{text}</b>} />
    </span>
  );
  return (
    <div class="legend">
      <div class="ramp" style={{ background: GRADIENT }} />
      <div class="ticks">
        <span>{low}</span>
        <span>{brief(middle)}</span>
        <span>{labels.top({ value: brief(high) })}</span>
      </div>
      <div class="totals" data-estimate={!painted?.final || undefined}>
        {painted && !Number.isFinite(painted.sum) ? (
          <span style={{ gridColumn: '1 / -1' }}>{m.canvas_lost_rays()}</span>
        ) : (
          <>
            {figure('largest', painted?.max)}
            {figure('mean', painted && painted.sum / (painted.width * painted.height))}
          </>
        )}
      </div>
    </div>
  );
}

/** How many of a picture's samples have been gathered. It is shown only where there are several. */
export function SampleBar({ total, painted }: { total: number; painted: Painted | undefined }): JSX.Element {
  const done = Math.min(total, painted?.samples ?? 0);
  return (
    <label class="sample-bar">
      <progress max={total} value={done} />
      <span>{m.canvas_samples({ done, total })}</span>
    </label>
  );
}
