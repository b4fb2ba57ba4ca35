import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { RayTree } from '../../diagram/RayTree.tsx';
import {
  Angle,
  Arrow,
  Ball,
  Chart,
  Curve,
  Dial,
  Dot,
  Flat,
  Label,
  Line,
  polar,
  RayHandles,
  times,
  type Pair,
} from '../../kit.ts';
import { Sentence } from '../Sentence.tsx';
import { Boundary, SPOT } from './boundary.tsx';
import {
  arrival,
  chosen,
  critical,
  crossingAt,
  entering,
  heading,
  inside,
  leaving,
  origin,
  RADIUS,
  side,
  tree,
  type Crossing,
} from './params.ts';

export { Crests } from './crests.tsx';
export * from './params.ts';

export function Snell(): JSX.Element {
  const { d, bent } = entering.value;
  return (
    <Boundary label={m.refraction_snell_alt()}>
      <Line points={[SPOT, d]} sym="d" look="thin dashed faint" />
      <Angle at={SPOT} between={[[0, 1], times(d, -1)]} radius={0.42} sym="thetaIn" look="thin" name="θ₁" />
      {bent && <Angle at={SPOT} between={[[0, -1], bent]} radius={0.55} sym="thetaOut" look="thin" name="θ₂" />}
      {bent && <Arrow from={SPOT} to={bent} sym="bent" look="thick" name="d′" />}
      <Dial param={arrival} zero={90} inward />
    </Boundary>
  );
}

export function Parts(): JSX.Element {
  const { d, bent } = entering.value;
  const start = times(d, -1);
  return (
    <Boundary label={m.refraction_parts_alt()}>
      <Ball at={SPOT} radius={1} hue="muted" look="thin faint" />
      <Arrow from={start} to={[0, start[1]]} sym="thetaIn" look="thin" name="sin θ₁" midway={d[0] < 0 ? -1 : 1} />
      {bent && (
        <>
          <Arrow from={SPOT} to={[0, bent[1]]} sym="thetaOut" look="thin" name="cos θ₂" midway={d[0] < 0 ? 1 : -1} />
          <Arrow from={[0, bent[1]]} to={bent} sym="eta" look="thin" name="η sin θ₁" midway={d[0] < 0 ? 1 : -1} />
          <Arrow from={SPOT} to={bent} sym="bent" look="thick" name="d′" midway={d[0] < 0 ? -1 : 1} />
        </>
      )}
      <Dial param={arrival} zero={90} inward />
    </Boundary>
  );
}

/** The two rays that leave, each as long as its share is large, and named on its own side of the surface. */
function Split({ crossing: { d, bent, F } }: { crossing: Crossing }): JSX.Element {
  const percent = Math.round(100 * F);
  const rays = [
    { direction: [d[0], -d[1]] as Pair, share: percent, sym: 'F' as const, rise: -13 },
    ...(bent ? [{ direction: bent, share: 100 - percent, sym: 'bent' as const, rise: 13 }] : []),
  ];
  return (
    <>
      {rays.map(({ direction, share, sym, rise }) => {
        const tip = times(direction, 0.25 + 0.008 * share);
        return (
          <g key={sym}>
            <Arrow from={SPOT} to={tip} sym={sym} look={share > 30 ? 'thick' : ''} />
            <Label at={tip} shift={[d[0] < 0 ? -16 : 16, rise]} sym={sym}>{`${share}%`}</Label>
          </g>
        );
      })}
    </>
  );
}

export function Trapped(): JSX.Element {
  const { d, bent } = leaving.value;
  return (
    <Boundary glassAbove label={m.refraction_trapped_alt()}>
      <Line
        points={[polar(90 + critical.value, 3), SPOT, polar(90 - critical.value, 3)]}
        hue="muted"
        look="thin dashed"
      />
      <Label at={polar(90 - critical.value, 1.45)} shift={[8, 6]} align="start" hue="muted">
        {m.refraction_mark_critical()}
      </Label>
      {bent ? (
        <Arrow from={SPOT} to={bent} sym="bent" look="thick" name="d′" />
      ) : (
        <Arrow from={SPOT} to={[d[0], -d[1]]} sym="R" look="thick" name="R" />
      )}
      <Dial param={inside} zero={90} inward />
    </Boundary>
  );
}

export function Shares(): JSX.Element {
  return (
    <Boundary glassAbove={side.value === 'out'} label={m.refraction_shares_alt()}>
      <Split crossing={chosen.value} />
      <Dial param={arrival} zero={90} inward />
    </Boundary>
  );
}

export function FresnelCurve(): JSX.Element {
  const { eta, F } = chosen.value;
  return (
    <Flat x={[-12, 95]} y={[-0.25, 1.18]} aspect={1.65} label={m.refraction_fresnel_curve_alt()}>
      <Chart
        x={{ name: m.refraction_axis_angle(), ticks: [0, 30, 60, 90] }}
        y={{ name: m.refraction_axis_share(), ticks: [0, 0.5, 1] }}
      />
      <Curve of={(degrees) => crossingAt(degrees, eta).F} over={[0, 90]} within={[0, 1]} sym="F" />
      <Dot at={[Math.abs(arrival.value), F]} size={6} sym="F" />
    </Flat>
  );
}

export function Branches(): JSX.Element {
  return (
    <>
      <Flat x={[-5, 5]} y={[-2.9, 2.9]} label={m.refraction_branches_alt()}>
        <Ball at={SPOT} radius={RADIUS} hue="blue" look="thin filled" />
        <RayTree rays={tree.value} reach={2} />
        <RayHandles origin={origin} heading={heading} bare />
      </Flat>
      <Sentence parts={m.refraction_tree_size.parts({ count: tree.value.length })} />
    </>
  );
}
