import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import type { Mat4 } from '../../../src/tracer/vectors.ts';
import {
  Angle,
  Arrow,
  assign,
  Chart,
  Curve,
  degreesOf,
  divideByW,
  Dot,
  exact,
  fixed,
  Flat,
  Grid,
  Handle,
  Label,
  Line,
  range,
  RightAngle,
  transform,
  unit,
  type Pair,
  type Point,
} from '../../kit.ts';
import { Sentence } from '../Sentence.tsx';
import {
  depthNear,
  form,
  formMatrix,
  fov,
  index,
  LENS,
  stored,
  ratio,
  tip,
  tried,
  tryA,
  tryB,
  view,
  wall,
  wallDistance,
} from './params.ts';

export { Gates } from './gates.tsx';
export * from './params.ts';

const EYE: Pair = [0, 0];

export function SimilarTriangles(): JSX.Element {
  const [z, y] = tip.value;
  return (
    <Flat x={[-0.6, 5]} y={[-0.8, 2.4]} label={m.projection_similar_triangles_alt()}>
      <Grid x={[-1, 5]} y={[-1, 3]} />
      <Line points={[EYE, [z, 0], [z, y]]} closed hue="muted" look="thin filled" />
      <Line points={[EYE, [1, 0], [1, ratio.value]]} closed sym="p" look="thin filled" />
      <Line
        points={[
          [1, -0.8],
          [1, 2.4],
        ]}
        look="thin dashed"
      />
      <Label at={[1, 2.2]} shift={[6, 0]} align="start">
        {m.projection_mark_window()}
      </Label>
      <Line points={[EYE, [z, 0]]} sym="z" look="thick" />
      <Line
        points={[
          [z, 0],
          [z, y],
        ]}
        sym="y"
        look="thick"
      />
      <Line
        points={[
          [1, 0],
          [1, ratio.value],
        ]}
        sym="p"
        look="thick"
      />
      <Label at={[0.5, 0]} shift={[0, 14]}>
        1
      </Label>
      <Arrow from={[0, -0.42]} to={[z, -0.42]} sym="z" look="thin" name="z" midway={-1} />
      <Label at={[z, y / 2]} shift={[13, 0]} sym="y">
        y
      </Label>
      <Label at={[1, ratio.value / 2]} shift={[7, 0]} align="start" sym="p">
        y / z
      </Label>
      <Dot at={EYE} sym="eye" name={m.shared_mark_eye()} shift={[-8, -16]} />
      <Handle param={tip} />
    </Flat>
  );
}

export function Opening(): JSX.Element {
  const top = view.camera.tanHalfFov;
  const edge = unit([1, top]);
  const degrees = (place: Point): number => 2 * Math.abs(degreesOf(place));
  return (
    <Flat x={[-1.1, 2.9]} y={[-1.125, 1.125]} label={m.projection_opening_alt()}>
      <Line points={[[9, 9 * top], EYE, [9, -9 * top]]} sym="fov" look="thin filled" />
      <Line points={[EYE, [1, 0]]} look="thin dashed" />
      <RightAngle
        at={[1, 0]}
        between={[
          [-1, 0],
          [0, 1],
        ]}
        radius={0.1}
      />
      <Line
        points={[
          [1, -top],
          [1, 0],
        ]}
        hue="muted"
      />
      <Line
        points={[
          [1, 0],
          [1, top],
        ]}
        sym="y"
        look="thick"
      />
      <Angle
        at={EYE}
        between={[
          [1, -top],
          [1, top],
        ]}
        radius={0.3}
        sym="fov"
      />
      <Label at={[0.3, 0]} shift={[3, 9]} align="start" sym="fov">
        fov
      </Label>
      <Label at={[0.62, 0]} shift={[0, -9]}>
        1
      </Label>
      <Label at={[1, Math.min(top, 1.2) / 2]} shift={[8, 0]} align="start" sym="y">
        tan(fov / 2)
      </Label>
      <Dot at={EYE} sym="eye" name={m.shared_mark_eye()} shift={[-20, 0]} />
      <Handle param={fov} at={[1.12 * edge[0], 1.12 * edge[1]]} valueAt={degrees} />
    </Flat>
  );
}

export function Fitting(): JSX.Element {
  const ring = (at: Pair, reached: number, sym: 'near' | 'far'): JSX.Element => (
    <>
      <Dot
        at={at}
        size={7}
        sym={sym}
        look={Math.abs(reached - at[1]) < 1e-6 ? '' : 'hollow'}
        name={sym === 'near' ? m.shared_mark_near() : m.shared_mark_far()}
        shift={[22, 16]}
      />
      <Dot at={[at[0], reached]} size={3.5} />
    </>
  );
  return (
    <Flat x={[-0.7, 6.3]} y={[-0.95, 1.8]} aspect={1.6} label={m.projection_fitting_alt()}>
      <Chart
        x={{ name: m.projection_axis_distance(), ticks: range(7) }}
        y={{ name: m.projection_axis_depth(), ticks: [-0.5, 0, 0.5, 1, 1.5] }}
      />
      {ring([1, 0], tried.value.near, 'near')}
      {ring([5, 1], tried.value.far, 'far')}
      <Curve of={(z) => tryA.value + tryB.value / z} over={[0.01, 6]} within={[-0.5, 1.5]} />
    </Flat>
  );
}

function depthAt(projection: Mat4, z: number): number {
  return divideByW(transform(projection, [0, 0, z]))[2];
}

export function Forms(): JSX.Element {
  const sign = form.value.startsWith('LH') ? 1 : -1;
  // The plot is in units of the far distance.
  const depth = (share: number): number => depthAt(formMatrix.value, share * LENS.far);
  const start = (sign * LENS.near) / LENS.far;
  return (
    <Flat x={[-1.25, 1.15]} y={[-1.55, 1.4]} aspect={1.6} label={m.projection_forms_alt()}>
      <Chart
        x={{ name: m.projection_axis_camera_z(), ticks: [-1, 0, 1], text: (tick) => exact(tick * LENS.far) }}
        y={{ name: m.projection_axis_depth(), ticks: [-1, 0, 1] }}
      />
      <Curve of={depth} over={[start, sign]} within={[-1, 1]} />
      <Dot at={[start, depth(start)]} size={6} sym="near" name={m.shared_mark_near()} shift={[sign * 26, -6]} />
      <Dot at={[sign, depth(sign)]} size={6} sym="far" name={m.shared_mark_far()} shift={[-sign * 10, 18]} />
    </Flat>
  );
}

export function Storage(): JSX.Element {
  const chosen = index.value;
  const cell = (at: number): JSX.Element => (
    <button
      type="button"
      key={at}
      aria-pressed={at === chosen}
      data-odd={at % 8 >= 4}
      onClick={() => assign(index.to(at))}
    >
      <small>{at}</small> {stored[at] === 0 ? '0' : fixed(stored[at] ?? NaN)}
    </button>
  );
  const [column, row] = [Math.floor(chosen / 4), chosen % 4];
  return (
    <div class="storage">
      <div class="panel-title">{m.projection_on_paper()}</div>
      <div class="written">{range(16).map((place) => cell(4 * (place % 4) + Math.floor(place / 4)))}</div>
      <div class="panel-title">{m.projection_in_memory()}</div>
      <div class="stored">{range(16).map(cell)}</div>
      <Sentence parts={m.projection_storage.parts({ row, column, index: chosen })} />
    </div>
  );
}

export function DepthCurve(): JSX.Element {
  const depth = (z: number): number => depthAt(wall.camera.clipFromCamera, z);
  return (
    <Flat x={[-1.2, 10.5]} y={[-0.27, 1.19]} aspect={16 / 9} label={m.projection_depth_curve_alt()}>
      <Chart
        x={{ name: m.projection_axis_distance(), ticks: [0, 2, 4, 6, 8, 10] }}
        y={{ name: m.projection_axis_depth(), ticks: [0, 0.5, 1] }}
      />
      <Curve of={depth} over={[depthNear.value, 10]} within={[0, 1]} />
      <Dot at={[depthNear.value, 0]} size={6} sym="near" name={m.shared_mark_near()} shift={[26, -10]} />
      <Dot
        at={[wallDistance, depth(wallDistance)]}
        size={6}
        hue="gold"
        name={m.projection_mark_poster()}
        shift={[0, 17]}
      />
    </Flat>
  );
}
