import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { reflectance } from '../../../src/variants/furnace.ts';
import { createMaterial } from '../../../src/tracer/materials/material.ts';
import { distribution, masking } from '../../../src/tracer/materials/microfacets.ts';
import { reflect } from '../../../src/tracer/materials/reflect.ts';
import { Random } from '../../../src/tracer/sampling/random.ts';
import { whittedStages } from '../../../src/tracer/whitted-stages.ts';
import { radians } from '../../../src/tracer/vectors.ts';
import {
  along,
  Chart,
  dot,
  Curve,
  Dot,
  Flat,
  Label,
  Line,
  Lines,
  mix,
  polar,
  range,
  times,
  triple,
  unit,
  type Point,
} from '../../kit.ts';
import { alpha, furnaceMaterials, toLight } from './params.ts';

export * from './params.ts';
export * from './sideways.tsx';
export { OneFacet } from './spread.tsx';

const FACETS = 36;

/** A cut through a rough surface. Each groove climbs as far as it falls, so the surface stays level. */
function profile(): [Point, Point][] {
  const random = new Random().seed(4);
  return range(FACETS / 2).flatMap((groove): [Point, Point][] => {
    const [left, half] = [(20 * groove) / FACETS, 10 / FACETS];
    const bottom: Point = [left + half, -half * alpha.value * Math.tan(1.3 * random.next())];
    return [
      [[left, 0], bottom],
      [bottom, [left + 2 * half, 0]],
    ];
  });
}

/** Whether a ray from inside a groove gets over the rim ahead of it. */
function clears(spot: Point, direction: Point): boolean {
  const width = 20 / FACETS;
  const rim = width * (direction[0] < 0 ? Math.floor(spot[0] / width) : Math.ceil(spot[0] / width));
  return spot[1] + direction[1] * Math.abs((rim - spot[0]) / direction[0]) >= 0;
}

function Ground({ facets }: { facets: [Point, Point][] }): JSX.Element {
  return <Line points={[[0, -2], ...facets.flat(), [10, -2]]} closed hue="muted" look="thin filled" />;
}

export function Facets(): JSX.Element {
  const facets = profile();
  const L = triple(polar(90 + toLight.value));
  const bounces = facets.slice(8, -8).flatMap(([from, to]) => {
    const normal = unit([from[1] - to[1], to[0] - from[0]]);
    const [spot, R] = [mix(from, to, 0.5), reflect([0, 0, 0], times(L, -1), normal)];
    return dot(normal, L) > 0 && clears(spot, L) && clears(spot, R) ? [{ spot, R }] : [];
  });
  return (
    <Flat x={[0, 10]} y={[-1.1, 3.4]} label={m.microfacets_facets_alt()}>
      <Ground facets={facets} />
      <Lines lines={bounces.map(({ spot }) => [spot, along(spot, L, 12)])} sym="L" look="thin faint" />
      <Lines lines={bounces.map(({ spot, R }) => [spot, along(spot, R, 3)])} sym="R" look="thin" />
    </Flat>
  );
}

export function Crowding(): JSX.Element {
  const log = (degrees: number): number => Math.log10(distribution(Math.cos(radians(degrees)), alpha.value));
  return (
    <Flat x={[-14, 94]} y={[-4.9, 5.1]} aspect={1.7} label={m.microfacets_crowding_alt()}>
      <Chart
        x={{ name: m.microfacets_axis_tilt(), ticks: [0, 30, 60, 90] }}
        y={{
          name: m.microfacets_axis_density(),
          ticks: [-3, -2, 0, 2, 4],
          text: (tick) => (tick < -2 ? '' : String(Number(`1e${tick}`))),
        }}
      />
      <Curve of={log} over={[0, 90]} within={[-3, 4]} sym="D" />
    </Flat>
  );
}

export function Hiding(): JSX.Element {
  const facets = profile();
  const L = polar(90 + toLight.value);
  const pieces = facets
    .slice(8, 18)
    .flatMap(([from, to]) => range(12).map((n) => [n, n + 0.5, n + 1].map((end) => mix(from, to, end / 12))));
  const reached = pieces.filter(([, middle]) => middle && clears(middle, L));
  return (
    <Flat x={[2.3, 4.9]} y={[-0.85, 0.68]} label={m.microfacets_hiding_alt()}>
      <Ground facets={facets} />
      <Lines
        lines={range(16).map((n) => [[n * (20 / FACETS), 0], along([n * (20 / FACETS), 0], L, 5)])}
        sym="L"
        look="thin faint"
      />
      <Lines lines={reached} sym="L" look="thick" />
    </Flat>
  );
}

export function MaskingCurve(): JSX.Element {
  const share = (degrees: number): number => masking(Math.cos(radians(degrees)), alpha.value);
  return (
    <Flat x={[-12, 94]} y={[-0.26, 1.18]} aspect={1.7} label={m.microfacets_masking_alt()}>
      <Chart
        x={{ name: m.microfacets_axis_angle(), ticks: [0, 30, 60, 90] }}
        y={{ name: m.microfacets_axis_share(), ticks: [0, 0.5, 1] }}
      />
      <Curve of={share} over={[0, 90]} within={[0, 1]} sym="G" />
      <Dot at={[Math.abs(toLight.value), share(toLight.value)]} size={6} sym="G" />
    </Flat>
  );
}

const stages = whittedStages('left');

export function Returned(): JSX.Element {
  return (
    <Flat x={[-12, 94]} y={[-0.4, 1.75]} aspect={1.7} label={m.microfacets_returned_alt()}>
      <Chart
        x={{ name: m.microfacets_axis_eye_angle(), ticks: [0, 30, 60, 90] }}
        y={{ name: m.microfacets_axis_light_out(), ticks: [0, 0.5, 1, 1.5] }}
      />
      <Line
        points={[
          [0, 1],
          [90, 1],
        ]}
        hue="red"
        look="thin dashed"
      />
      {Object.entries(furnaceMaterials.value).map(([name, description], index) => {
        const surface = createMaterial(description);
        const points = [0, 20, 40, 55, 68, 78, 85].map((degrees): Point => [
          degrees,
          Math.min(1.7, reflectance(stages, surface, Math.cos(radians(degrees)), 10)),
        ]);
        const hue = index ? 'blue' : 'green';
        return (
          <g key={name}>
            <Line points={points} hue={hue} look={index ? '' : 'thick'} />
            <Line points={[3, 10].map((x) => [x, 0.34 - 0.2 * index])} hue={hue} look={index ? '' : 'thick'} />
            <Label at={[12, 0.34 - 0.2 * index]} align="start" hue={hue}>
              {name === 'metal' ? m.microfacets_series_metal() : m.microfacets_series_plastic()}
            </Label>
          </g>
        );
      })}
    </Flat>
  );
}
