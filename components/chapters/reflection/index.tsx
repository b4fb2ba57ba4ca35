import type { ComponentChildren, JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { RayTree } from '../../diagram/RayTree.tsx';
import {
  Arrow,
  Chart,
  Dial,
  Dot,
  Flat,
  Label,
  Line,
  range,
  RayHandles,
  rectangle,
  Scenery,
  type Point,
} from '../../kit.ts';
import {
  arrival,
  bounce,
  chain,
  counts,
  ending,
  flatland,
  heading,
  limit,
  MOST_DEPTH,
  origin,
  sign,
} from './params.ts';

export * from './params.ts';

const SPOT: Point = [0, 0];

function Mirror({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <Flat x={[-2.2, 2.2]} y={[-1.15, 1.325]} label={label}>
      <Line points={rectangle([-3, 3], [-2, 0])} closed hue="muted" look="filled" />
      <Arrow from={SPOT} to={[0, 1]} sym="N" name="N" />
      {children}
      <Dial param={arrival} zero={90} inward />
    </Flat>
  );
}

export function Derivation(): JSX.Element {
  const { d, R } = bounce.value;
  const side = d[0] < 0 ? 1 : -1;
  return (
    <Mirror label={m.reflection_derivation_alt()}>
      <Arrow from={SPOT} to={d} sym="d" look="dashed" />
      <Arrow from={d} to={[d[0], 0]} sym="N" look="thin" name="−(d·N) N" midway={side} />
      <Arrow from={[d[0], 0]} to={R} sym="N" look="thin" name="−(d·N) N" midway={side} />
      <Arrow from={SPOT} to={R} sym="R" look="thick" name="R" />
    </Mirror>
  );
}

export function WrongSign(): JSX.Element {
  const { R, wrong } = bounce.value;
  return (
    <Mirror label={m.reflection_wrong_sign_alt()}>
      <Arrow from={SPOT} to={sign.value === 'none' ? R : wrong} sym="R" look="thick" name="R" />
    </Mirror>
  );
}

const ENDINGS = {
  escapes: m.reflection_ending_escapes,
  matte: m.reflection_ending_matte,
  limit: m.reflection_ending_limit,
};

export function Chain(): JSX.Element {
  const scene = flatland.value;
  const bounces = chain.value.length - 1;
  return (
    <>
      <Flat x={[0, 10]} y={[-0.4, 5]} label={m.reflection_chain_alt()}>
        <Line points={rectangle([-1, 11], [-1, 0])} closed hue="muted" look="filled" />
        <Scenery scene={{ ...scene, objects: scene.objects.slice(1) }} />
        <RayTree rays={chain.value} reach={2.4} />
        <RayHandles origin={origin} heading={heading} bare />
      </Flat>
      <p>{ENDINGS[ending.value]({ count: bounces })}</p>
    </>
  );
}

export function Growth(): JSX.Element {
  const { mirrors, glass } = counts.value;
  const series = [
    { name: m.reflection_series_mirrors(), rays: mirrors, hue: 'blue' },
    { name: m.reflection_series_glass(), rays: glass, hue: 'teal' },
  ] as const;
  return (
    <Flat x={[-1.9, 12.6]} y={[-0.85, 4.55]} aspect={1.55} label={m.reflection_growth_alt()}>
      <Chart
        x={{ name: m.reflection_axis_depth(), ticks: range(MOST_DEPTH / 2 + 1).map((n) => 2 * n) }}
        y={{ name: m.reflection_axis_rays(), ticks: range(5), text: (tick) => String(10 ** tick) }}
      />
      {series.map(({ name, rays, hue }, row) => (
        <g key={hue}>
          <Line points={rays.map((count, depth) => [depth, Math.log10(count)])} hue={hue} look={row ? '' : 'dashed'} />
          <Dot at={[limit.value, Math.log10(rays[limit.value] ?? 1)]} hue={hue} />
          <Label at={[12, row ? Math.log10(glass.at(-1) ?? 1) + 0.3 : 0.6]} align="end" hue={hue}>
            {m.shared_legend({ name, value: String(rays[limit.value]) })}
          </Label>
        </g>
      ))}
    </Flat>
  );
}
