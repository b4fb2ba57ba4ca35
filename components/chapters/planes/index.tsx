import type { ComponentChildren, JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import type { Triple } from '../../../src/tracer/description.ts';
import { MISS } from '../../../src/tracer/ray.ts';
import { intersectSphere } from '../../../src/tracer/shapes/sphere.ts';
import {
  along,
  Arrow,
  Ball,
  Dial,
  Dot,
  fixed,
  Flat,
  Grid,
  Handle,
  Label,
  Line,
  mix,
  polar,
  RayHandles,
  rayOf,
  times,
  type Pair,
} from '../../kit.ts';
import { crossing, facing, heading, height, normal, offset, origin, p, repair, size, tested } from './params.ts';

export * from './params.ts';

function planeAt(direction: Pair, distance: number): Triple[] {
  return [-20, 20].map((side) => along(times(direction, distance), [-direction[1], direction[0]], side));
}

function Board({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <Flat x={[-4, 5]} y={[-1.3, 3.6]} label={label}>
      <Grid x={[-4, 5]} y={[-2, 4]} />
      {children}
      <Dot at={[0, 0]} size={3} hue="muted" name={m.shared_mark_origin()} shift={[0, 14]} />
    </Flat>
  );
}

export function Height(): JSX.Element {
  const foot = times(normal.value, height.value);
  return (
    <Board label={m.planes_height_alt()}>
      <Line points={[times(normal.value, -6), times(normal.value, 6)]} sym="N" look="thin dashed" />
      <Line points={planeAt(normal.value, offset.value)} look="thick" />
      <Dot at={times(normal.value, offset.value)} sym="offset" name={m.planes_mark_distance()} shift={[-46, 8]} />
      <Label at={along(times(normal.value, offset.value), polar(facing.value + 90), 2.6)} shift={[-14, 22]}>
        {m.planes_mark_plane()}
      </Label>
      <Line points={[p.value, foot]} sym="p" look="thin dashed" />
      <Dot at={foot} sym="p" name="p · N" shift={[-26, -6]} />
      <Dial param={facing} name="" />
      <Label at={times(normal.value, 0.5)} shift={[-15, -4]} sym="N">
        N
      </Label>
      <Handle param={p} name="p" />
    </Board>
  );
}

const WRITTEN_D = 2.4;

export function Rescaled(): JSX.Element {
  const direction = polar(75);
  const kept = repair.value === 'both' ? WRITTEN_D / size.value : WRITTEN_D;
  return (
    <>
      <Board label={m.planes_rescaled_alt()}>
        <Line points={planeAt(direction, WRITTEN_D / size.value)} hue="muted" look="thick dashed" />
        <Label at={along(times(direction, WRITTEN_D / size.value), polar(165), 2.6)} shift={[0, 17]} hue="muted">
          {m.planes_mark_written()}
        </Label>
        <Line points={planeAt(direction, kept)} hue="red" />
        <Label at={along(times(direction, kept), polar(-15), 2.8)} shift={[0, -17]} hue="red">
          {m.planes_mark_normalized()}
        </Label>
        <Arrow from={[0, 0]} to={times(direction, size.value)} hue="muted" look="dashed" />
        <Arrow from={[0, 0]} to={direction} sym="N" look="thick" name="N" midway={1} />
      </Board>
      <p>
        {m.planes_rescaled({
          written: WRITTEN_D,
          length: fixed(size.value, 1),
          right: fixed(WRITTEN_D / size.value),
          kept: fixed(kept),
        })}
      </p>
    </>
  );
}

export function Crossing(): JSX.Element {
  const { gap, t } = crossing.value;
  const foot = along(origin.value, normal.value, gap);
  return (
    <Board label={m.planes_crossing_alt()}>
      <Line points={planeAt(normal.value, offset.value)} look="thick" />
      <Line points={[origin.value, foot]} sym="N" look="dashed" />
      <Arrow from={[0, 0]} to={normal.value} sym="N" name="N" midway={-1} />
      <RayHandles origin={origin} heading={heading} />
      <Label at={mix(origin.value, foot, 0.6)} shift={[20, 0]} sym="N">
        {m.planes_mark_gap()}
      </Label>
      <Dot
        at={along(origin.value, polar(heading.value), t)}
        size={6}
        sym="t"
        look={t > 0 ? '' : 'hollow'}
        name={t > 0 ? m.shared_mark_hit() : m.planes_mark_behind()}
      />
    </Board>
  );
}

const LINE_UP: { center: Triple; radius: number }[] = [
  { center: [5.6, 0.3, 0], radius: 0.8 },
  { center: [4, 1.25, 0], radius: 0.5 },
  { center: [2.4, -0.25, 0], radius: 0.7 },
  { center: [8, -0.2, 0], radius: 0.9 },
];

export function Search(): JSX.Element {
  const ray = rayOf([0, 0], [1, 0]);
  let news = m.planes_search_untested();
  for (const [index, sphere] of LINE_UP.slice(0, tested.value).entries()) {
    const t = intersectSphere(ray, sphere);
    ray.maxt = Math.min(t, ray.maxt);
    news =
      t === MISS ? m.planes_search_miss({ shape: index + 1 }) : m.planes_search_hit({ shape: index + 1, t: fixed(t) });
  }
  return (
    <>
      <Flat x={[-0.6, 9.4]} y={[-1.4, 2]} label={m.planes_search_alt()}>
        {LINE_UP.map(({ center, radius }, index) => (
          <g key={index}>
            <Ball
              at={center}
              radius={radius}
              hue={index + 1 === tested.value ? 'blue' : 'muted'}
              look={index < tested.value ? 'filled' : 'thin dashed'}
            />
            <Label at={center} shift={[0, center[1] > 0 ? -6 : 8]}>
              {String(index + 1)}
            </Label>
          </g>
        ))}
        <Line
          points={[
            [0, 0],
            [9.4, 0],
          ]}
          hue="muted"
          look="thin dashed"
        />
        <Arrow from={[0, 0]} to={[Math.min(9.3, ray.maxt), 0]} sym="d" look="thick" />
        {ray.maxt < MISS && <Dot at={[ray.maxt, 0]} sym="maxt" name="maxt" shift={[-22, -14]} />}
        <Dot at={[0, 0]} sym="o" name="o" />
      </Flat>
      <p>{news}</p>
    </>
  );
}
