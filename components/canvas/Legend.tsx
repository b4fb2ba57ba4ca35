import type { JSX } from 'preact';
import type { Job } from '../../src/jobs/job.ts';
import type { Frame } from '../../src/render/frame.ts';
import type { Progress } from '../../src/render/progressive.ts';
import { COST_DIGITS, HEAT_STOPS } from '../../src/tracer/heat.ts';
import { brief, fixed } from '../state/format.ts';
import { strings } from '../strings.ts';

const GRADIENT = `linear-gradient(90deg, ${HEAT_STOPS.map((stop) => `color(srgb ${[...stop].join(' ')})`).join()})`;

/** What is known of the frame on a canvas. */
export type Painted = Pick<Frame, 'sum' | 'max' | 'width' | 'height' | 'rays'> & Progress;

/** Under a map of gaps or costs: its colour scale, and the largest and the mean value over all its pixels. */
export function Legend({ job, painted }: { job: Job; painted: Painted | undefined }): JSX.Element | null {
  const { buffer, gapScale = 1 } = job;
  if (buffer !== 'ray-gap' && buffer !== 'cost') return null;
  const [unit, low, middle, high] =
    buffer === 'cost'
      ? [strings.tests, 1, 10 ** (COST_DIGITS / 2), 10 ** COST_DIGITS]
      : [strings.pixels, 0, gapScale / 2, gapScale];

  const figure = (name: 'largest' | 'mean', value: number | undefined): JSX.Element => (
    <span>
      {strings[name]}{' '}
      <b data-stat={name}>
        {value === undefined ? '…' : buffer === 'cost' && value >= 100 ? fixed(value, 0) : brief(value)}
      </b>{' '}
      {unit}
    </span>
  );
  return (
    <div class="legend">
      <div class="ramp" style={{ background: GRADIENT }} />
      <div class="ticks">
        <span>{low}</span>
        <span>{brief(middle)}</span>
        <span>{`≥ ${brief(high)} ${unit}`}</span>
      </div>
      <div class="totals" data-estimate={!painted?.final || undefined}>
        {painted && !Number.isFinite(painted.sum) ? (
          <span style={{ gridColumn: '1 / -1' }}>{strings.lostRays}</span>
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

/** How many of a picture's samples have been gathered. */
export function SampleBar({ total, painted }: { total: number; painted: Painted | undefined }): JSX.Element {
  const done = Math.min(total, painted?.samples ?? 0);
  return (
    <label class="sample-bar">
      <progress max={total} value={done} />
      <span>{strings.samples(done, total)}</span>
    </label>
  );
}
