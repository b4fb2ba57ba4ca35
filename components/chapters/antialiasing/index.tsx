import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import type { Pattern } from '../../../src/tracer/description.ts';
import { brief, Chart, Dot, exact, Flat, Grid, Label, Line, Lines, range, rectangle, type Point } from '../../kit.ts';
import { covered, estimate, trueShare, typicalError } from './coverage.ts';
import { count, edge, heightOver, marked, samplesOf, seed } from './params.ts';

export * from './params.ts';

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** A share as a number, and as the colour that it gives the pixel. */
function Share({ of }: { of: number }): JSX.Element {
  return (
    <b>
      {percent(of)}
      <span
        class="shade"
        style={{ background: `color-mix(in srgb-linear, var(--red) ${percent(of)}, var(--paper))` }}
      />
    </b>
  );
}

const WORDS: Record<Pattern, { name: () => string; label: () => string }> = {
  regular: { name: m.antialiasing_regular, label: m.antialiasing_regular_alt },
  random: { name: m.antialiasing_random, label: m.antialiasing_random_alt },
  stratified: { name: m.antialiasing_stratified, label: m.antialiasing_stratified_alt },
};

function Pixel({ pattern, wide }: { pattern: Pattern; wide?: boolean }): JSX.Element {
  const samples = samplesOf(pattern, count.value, seed.value);
  const dots = (inside: boolean): Point[][] =>
    samples.filter((point) => heightOver(edge.value, point) < 0 === inside).map((point) => [point, point]);
  const others = range(30).map((other) => estimate(edge.value, samplesOf(pattern, count.value, other + 1)));
  const side = Math.sqrt(count.value);
  const margin = wide ? 0.55 : 0.04;
  const look = count.value > 40 && !wide ? 'thick' : 'dots';
  return (
    <>
      <Flat
        {...(!wide && { title: WORDS[pattern].name() })}
        x={[-margin, 1 + margin]}
        y={[-0.04, 1.04]}
        label={WORDS[pattern].label()}
      >
        {pattern !== 'random' && Number.isInteger(side) && <Grid x={[0, 1]} y={[0, 1]} step={1 / side} />}
        <Line points={covered(edge.value)} closed hue="red" look="thin filled" />
        <Line points={rectangle([0, 1], [0, 1])} closed look="thin" />
        <Lines lines={dots(true)} hue="red" look={look} />
        <Lines lines={dots(false)} hue="muted" look={look} />
      </Flat>
      <p>
        {m.antialiasing_says()} <Share of={estimate(edge.value, samples)} /> {m.antialiasing_truth()}{' '}
        <Share of={trueShare(edge.value)} />
        {pattern !== 'regular' && (
          <>
            <br />
            {m.antialiasing_other_seeds({ least: percent(Math.min(...others)), most: percent(Math.max(...others)) })}
          </>
        )}
      </p>
    </>
  );
}

export const OnePixel = (): JSX.Element => <Pixel pattern="regular" wide />;
export const Regular = (): JSX.Element => <Pixel pattern="regular" />;
export const Scattered = (): JSX.Element => <Pixel pattern="random" />;
export const Stratified = (): JSX.Element => <Pixel pattern="stratified" />;

const SERIES = [
  { pattern: 'random', hue: 'red', look: '' },
  { pattern: 'stratified', hue: 'blue', look: 'thick' },
  { pattern: 'regular', hue: 'muted', look: 'dashed' },
] as const;

export function ErrorPlot(): JSX.Element {
  const place = (pattern: Pattern, samples: number): Point => [
    Math.log2(samples),
    Math.log10(typicalError(pattern, samples)),
  ];
  return (
    <Flat x={[-1.3, 8.4]} y={[-3.65, 0.42]} aspect={1.55} label={m.antialiasing_error_plot_alt()}>
      <Chart
        x={{ name: m.antialiasing_axis_samples(), ticks: [0, 2, 4, 6, 8], text: (tick) => exact(2 ** tick) }}
        y={{ name: m.antialiasing_axis_error(), ticks: [-3, -2, -1, 0], text: (tick) => exact(Number(`1e${tick}`)) }}
      />
      {SERIES.map(({ pattern, hue, look }, row) => (
        <g key={pattern}>
          <Line points={[1, 4, 16, 64, 256].map((samples) => place(pattern, samples))} hue={hue} look={look} />
          <Dot at={place(pattern, marked.value)} hue={hue} />
          <Line
            points={[
              [0.2, -2.15 - 0.3 * row],
              [0.8, -2.15 - 0.3 * row],
            ]}
            hue={hue}
            look={look}
          />
          <Label at={[1, -2.15 - 0.3 * row]} align="start" hue={hue}>
            {m.shared_legend({ name: WORDS[pattern].name(), value: brief(typicalError(pattern, marked.value)) })}
          </Label>
        </g>
      ))}
    </Flat>
  );
}
