import type { JSX } from 'preact';
import { HEAT_STOPS } from '../../src/lessons/heat.ts';
import type { Frame } from '../../src/render/frame.ts';
import { brief } from '../state/format.ts';
import { strings } from '../strings.ts';

const GRADIENT = `linear-gradient(90deg, ${HEAT_STOPS.map((stop) => `color(srgb ${[...stop].join(' ')})`).join()})`;

export type GapTotals = Pick<Frame, 'sum' | 'max' | 'width' | 'height'> & { final: boolean };

/** The legend of a `ray-gap` map, with the largest and the mean gap over all its pixels. */
export function GapScale({ top, totals }: { top: number; totals: GapTotals | undefined }): JSX.Element {
  const figure = (name: string, words: string, value: number | undefined): JSX.Element => (
    <span>
      {words} <b data-stat={name}>{value === undefined ? '…' : brief(value)}</b> {strings.pixels}
    </span>
  );
  return (
    <div class="gap-scale">
      <div class="ramp" style={{ background: GRADIENT }} />
      <div class="ticks">
        <span>0</span>
        <span>{brief(top / 2)}</span>
        <span>
          ≥ {brief(top)} {strings.pixels}
        </span>
      </div>
      <div class="totals" data-estimate={!totals?.final || undefined}>
        {figure('largest', strings.gapLargest, totals?.max)}
        {figure('mean', strings.gapMean, totals && totals.sum / (totals.width * totals.height))}
      </div>
    </div>
  );
}
