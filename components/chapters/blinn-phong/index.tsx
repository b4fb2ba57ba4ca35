import type { ComponentChildren, JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { encode } from '../../../src/tracer/encode.ts';
import { whittedStages } from '../../../src/tracer/whitted-stages.ts';
import { bindStages } from '../../../src/tracer/assemble.ts';
import {
  along,
  Angle,
  Arrow,
  Chart,
  Curve,
  Dial,
  Dot,
  dot,
  Flat,
  Label,
  Line,
  Pin,
  polar,
  range,
  subtract,
  times,
  triple,
  type Point,
} from '../../kit.ts';
import {
  diffuseOnly,
  eye,
  gamma,
  halfByte,
  marked,
  markedNormal,
  ns,
  tilt,
  toEye,
  toLight,
  vectors,
} from './params.ts';

export * from './params.ts';

const { specular, specularPhong } = bindStages(whittedStages('left'));

const SPOT: Point = [0, 0];

function Surface({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const [edge, below] = [polar(tilt.value, 3), polar(tilt.value - 90, 3)];
  return (
    <Flat x={[-1.6, 1.6]} y={[-0.3, 1.3]} label={label}>
      <Line
        points={[times(edge, -1), edge, along(edge, below, 1), along(below, edge, -1)]}
        closed
        hue="muted"
        look="filled"
      />
      {children}
      <Dial param={tilt} zero={90} shift={[-20, -14]} />
      <Dial param={toLight} zero={90} />
    </Flat>
  );
}

const BEAM = 0.5;

export function Beam(): JSX.Element {
  const { N, L, cosine } = vectors.value;
  const ends = [-1, 1].map((side) => polar(tilt.value, (side * BEAM) / 2 / cosine));
  return (
    <Surface label={m.blinn_phong_beam_alt()}>
      {cosine > 0 && (
        <>
          <Line
            points={[...ends, ...ends.toReversed().map((end) => along(end, L, 9))]}
            closed
            sym="L"
            look="thin filled"
          />
          <Line points={ends} sym="L" look="dots" />
        </>
      )}
      <Angle at={SPOT} between={[N, L]} radius={0.45} sym="theta" look="thin" name="θ" />
    </Surface>
  );
}

export function Marked(): JSX.Element {
  const inSight = dot(markedNormal, subtract(eye.value, marked)) > 0;
  return <Pin rig={diffuseOnly} at={marked} name="p" sym="p" look={inSight ? '' : 'hollow'} />;
}

/** How strong a highlight is for an eye in each direction, drawn as a distance from the point. */
function lobe(model: typeof specular): Point[] {
  const { N, L } = vectors.value;
  return [
    SPOT,
    ...range(361)
      .map((step) => triple(polar(tilt.value + step / 2)))
      .map((V) => times(V, 0.9 * model(N, L, V, ns.value))),
  ];
}

export function PhongLobe(): JSX.Element {
  const { R, V, phong } = vectors.value;
  return (
    <Surface label={m.blinn_phong_phong_lobe_alt()}>
      <Line points={lobe(specularPhong)} closed sym="R" look="thin filled" />
      <Arrow from={SPOT} to={R} sym="R" name="R" />
      <Dial param={toEye} zero={90} />
      <Dot at={times(V, 0.9 * phong)} sym="R" />
    </Surface>
  );
}

export function BothLobes(): JSX.Element {
  const { H, R, V, blinn } = vectors.value;
  return (
    <Surface label={m.blinn_phong_both_lobes_alt()}>
      <Line points={lobe(specular)} closed sym="H" look="thin filled" />
      <Line points={lobe(specularPhong)} closed sym="R" look="thin dashed" />
      <Label at={[1.5, 1.18]} align="end" sym="H">
        {m.shared_blinn_phong()}
      </Label>
      <Label at={[1.5, 1.18]} shift={[0, 17]} align="end" sym="R">
        {m.blinn_phong_mark_phong()}
      </Label>
      <Arrow from={SPOT} to={R} sym="R" look="thin" name="R" />
      <Arrow from={SPOT} to={H} sym="H" name="H" midway={1} />
      <Dial param={toEye} zero={90} />
      <Dot at={times(V, 0.9 * blinn)} sym="H" />
    </Surface>
  );
}

export function GammaCurve(): JSX.Element {
  return (
    <Flat x={[-0.16, 1.27]} y={[-62, 300]} aspect={16 / 9} label={m.blinn_phong_gamma_curve_alt()}>
      <Chart
        x={{ name: m.blinn_phong_axis_light(), ticks: [0, 0.25, 0.5, 0.75, 1, 1.2] }}
        y={{ name: m.blinn_phong_axis_byte(), ticks: [0, 64, 128, 192, 255] }}
      />
      <Curve of={(light) => encode(light, gamma.value)} over={[0, 1.2]} within={[0, 255]} sym="L" />
      <Dot at={[0.5, halfByte.value]} name={String(halfByte.value)} shift={[10, 15]} />
    </Flat>
  );
}
