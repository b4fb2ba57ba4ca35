import type { ComponentChildren, JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import type { Triple } from '../../../src/tracer/description.ts';
import {
  along,
  Arrow,
  Ball,
  Chart,
  Curve,
  degreesOf,
  dot,
  Dot,
  Flat,
  Grid,
  Handle,
  Label,
  Line,
  mix,
  polar,
  range,
  RayHandles,
  RightAngle,
  Scenery,
  seenAt,
  subtract,
  times,
  type Point,
} from '../../kit.ts';
import {
  around,
  centre,
  direction,
  excess,
  geometry,
  heading,
  normal,
  origin,
  point,
  quadratic,
  radius,
  t,
  walked,
  walker,
} from './params.ts';

export * from './params.ts';

function RayAndBall({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <Flat x={[-1.4, 7.4]} y={[-2.5, 2.5]} label={label}>
      <Grid x={[-2, 8]} y={[-3, 3]} />
      <Ball at={centre.value} radius={radius.value} sym="c" look="filled" />
      <RayHandles origin={origin} heading={heading} />
      {children}
      <Handle param={centre} name="c" shift={[0, 21]} />
    </Flat>
  );
}

export function InOrOut(): JSX.Element {
  const rim = along(centre.value, polar(-30), radius.value);
  return (
    <RayAndBall label={m.spheres_in_or_out_alt()}>
      <Line points={[centre.value, rim]} sym="r" />
      <Label at={mix(centre.value, rim, 0.6)} shift={[6, -11]} sym="r">
        r
      </Label>
      <Line points={[centre.value, point.value]} sym="p" look="dashed" />
      <Handle
        param={t}
        at={point.value}
        valueAt={(place) => dot(subtract(place, origin.value), direction.value)}
        sym="p"
        name={
          Math.abs(excess.value) < 0.08
            ? m.spheres_mark_on()
            : excess.value < 0
              ? m.spheres_mark_inside()
              : m.spheres_mark_outside()
        }
      />
    </RayAndBall>
  );
}

/** The two roots, wherever `place` puts a t. The one that counts is filled in. */
function Roots({ place }: { place: (root: number) => Point }): JSX.Element {
  const roots = [quadratic.value.first, quadratic.value.second];
  const chosen = roots.find((root) => root > 0);
  return (
    <>
      {roots.map((root, index) => (
        <Dot key={index} at={place(root)} size={5.5} sym="t" look={root === chosen ? '' : 'hollow'} />
      ))}
    </>
  );
}

export function Crossings(): JSX.Element {
  return (
    <RayAndBall label={m.spheres_crossings_alt()}>
      <Roots place={(root) => along(origin.value, direction.value, root)} />
    </RayAndBall>
  );
}

export function Parabola(): JSX.Element {
  const { m: middle, k } = quadratic.value;
  return (
    <Flat x={[-5.4, 8.5]} y={[-8.6, 12.6]} aspect={1.76} label={m.spheres_parabola_alt()}>
      <Chart
        x={{ name: 't', ticks: range(7).map((n) => 2 * n - 4) }}
        y={{ name: m.spheres_axis_excess(), ticks: [-5, 0, 5, 10] }}
      />
      <Line
        points={[
          [-4, 0],
          [0, 0],
        ]}
        hue="muted"
        look="thin dashed"
      />
      <Line
        points={[
          [0, 0],
          [8, 0],
        ]}
        sym="d"
      />
      <Curve of={(at) => at * at - 2 * middle * at + k} over={[-4, 8]} within={[-5, 10]} sym="c" />
      <Roots place={(root) => [root, 0]} />
    </Flat>
  );
}

export function RightTriangle(): JSX.Element {
  const { closest, gap } = geometry.value;
  const above = (point: Point, height: number): Point => along(point, polar(heading.value + 90), height);
  const entry = along(origin.value, direction.value, quadratic.value.first);
  return (
    <RayAndBall label={m.spheres_right_triangle_alt()}>
      <Line points={[origin.value, centre.value]} hue="muted" look="thin dashed" />
      <Line
        points={[above(origin.value, 0.5), above(origin.value, 0.95), above(closest, 0.95), closest]}
        sym="t"
        look="thin"
      />
      <Label at={above(mix(origin.value, closest, 0.45), 0.95)} shift={[0, -11]} sym="t">
        m
      </Label>
      <Line points={[closest, centre.value]} />
      <Label at={mix(closest, centre.value, 0.5)} shift={[11, 0]}>
        g
      </Label>
      {gap > 0.2 && (
        <RightAngle
          at={closest}
          between={[subtract(centre.value, closest), times(direction.value, -1)]}
          radius={0.18}
        />
      )}
      <Line points={[entry, centre.value]} sym="r" />
      <Label at={mix(entry, centre.value, 0.5)} shift={[-6, 11]} sym="r">
        r
      </Label>
      <Line points={[entry, closest]} sym="p" look="thick" />
      <Label at={mix(entry, closest, 0.5)} shift={[0, -12]} sym="p">
        h
      </Label>
      <Roots place={(root) => along(origin.value, direction.value, root)} />
    </RayAndBall>
  );
}

export function Normals(): JSX.Element {
  const spot = times(normal.value, 1.5);
  const tangent = polar(around.value + 90, 0.9);
  return (
    <Flat x={[-4.9, 4.9]} y={[-2.75, 2.75]} label={m.spheres_normals_alt()}>
      <Ball at={[0, 0]} radius={1.5} sym="c" look="filled" />
      <Line points={[[0, 0], spot]} sym="r" look="dashed" />
      <Line points={[along(spot, tangent, -1), along(spot, tangent, 1)]} hue="muted" look="thin" />
      <Arrow from={spot} to={along(spot, normal.value, 1)} sym="N" look="thick" name="N" />
      <Dot at={[0, 0]} sym="c" name="c" shift={[0, 15]} />
      <Handle param={around} at={spot} valueAt={degreesOf} sym="p" />
    </Flat>
  );
}

export function Walk(): JSX.Element {
  const { camera, scene } = walker;
  const above = ([x, , z]: Triple): Point => [z, -x];
  const edge = (x: number): Point => above(seenAt(camera, [x, camera.height / 2], 12));
  const at = above([...camera.eye] as Triple);
  return (
    <Flat title={m.spheres_walk_title()} x={[-0.8, 8.8]} y={[-2.4, 3]} label={m.spheres_walk_alt()}>
      <Line points={[edge(0), at, edge(camera.width)]} sym="eye" look="thin dashed" />
      <Scenery scene={scene} place={above} />
      <Handle param={walked} at={at} valueAt={(place) => place[0]} name={m.shared_mark_eye()} />
    </Flat>
  );
}
