import type { JSX } from 'preact';
import { add, along, Arrow, Dot, Flat, Grid, Handle, Label, Line, mix, Space, times, unit } from '../../kit.ts';
import { aim, CORNERS, flat, origin, p, solid, solved, v0, v1, v2 } from './params.ts';

export * from './params.ts';

function Corners(): JSX.Element {
  return (
    <>
      <Handle param={v0} name="V0" shift={[-8, 21]} />
      <Handle param={v1} name="V1" shift={[8, 21]} />
      <Handle param={v2} name="V2" />
      <Handle param={p} name="p" />
    </>
  );
}

export function Barycentric(): JSX.Element {
  const { E1, E2, u, v, rest } = flat.value;
  const turn = along(v0.value, E1, u);
  return (
    <Flat x={[-1.3, 7.3]} y={[-0.9, 4.1]} label="A point reached from a triangle's corner along its two edges">
      <Grid x={[-3, 4]} y={[-3, 4]} step={0.25} place={([a, b]) => add(v0.value, times(E1, a), times(E2, b))} />
      <Line
        points={[v0.value, v1.value, v2.value]}
        closed
        hue={Math.min(u, v, rest) >= 0 ? 'gold' : 'muted'}
        look="filled"
      />
      <Label at={mix(v0.value, v1.value, 0.85)} shift={[0, 14]} sym="Eone">
        E1
      </Label>
      <Label at={mix(v0.value, v2.value, 0.75)} shift={[-18, 0]} sym="Etwo">
        E2
      </Label>
      <Arrow from={v0.value} to={turn} sym="wu" look="thick" name="u·E1" midway={-1} />
      <Arrow from={turn} to={mix(turn, p.value, 0.92)} sym="wv" look="thick" name="v·E2" midway={-1} />
      <Corners />
    </Flat>
  );
}

export function Areas(): JSX.Element {
  const { E1, E2, T, u } = flat.value;
  const spanned = (side: typeof T): (typeof T)[] => [
    add(v0.value),
    add(v0.value, side),
    add(v0.value, side, E2),
    add(v0.value, E2),
  ];
  return (
    <Flat x={[-1.6, 9.4]} y={[-0.9, 5.5]} label="Two parallelograms on the same edge, whose areas are in the ratio u">
      <Line points={spanned(E1)} closed hue="muted" look="thin filled" />
      <Line points={spanned(times(E1, u))} closed sym="wu" look="thin dashed" />
      <Line points={spanned(T)} closed sym="T" look="thin filled" />
      <Arrow from={v0.value} to={mix(v0.value, p.value, 0.95)} sym="T" look="thick" name="T" midway={1} />
      <Line points={[v0.value, v1.value]} sym="Eone" look="thick" />
      <Line points={[v0.value, v2.value]} sym="Etwo" look="thick" />
      <Corners />
    </Flat>
  );
}

export function RayAndTriangle(): JSX.Element {
  const { d, E1, E2, P, Q, t, u, point, verdict } = solved.value;
  const [V0] = CORNERS;
  const turn = along(V0, E1, u);
  return (
    <Space
      centre={[0.5, 0.55, 0.5]}
      from={[0.75, 0.55, -1]}
      span={2.9}
      aspect={1.4}
      label="A ray through a triangle, with the vectors of the Möller–Trumbore test"
    >
      <Line points={CORNERS} closed hue={verdict === 'a hit' ? 'gold' : 'muted'} look="thin filled" />
      <Arrow from={V0} to={E1} sym="Eone" name="E1" />
      <Arrow from={V0} to={E2} sym="Etwo" name="E2" />
      <Arrow from={V0} to={along(origin.value, unit(origin.value), -0.08)} sym="T" name="T" midway={1} />
      {solid.value === 'edges' ? (
        <>
          <Line points={[V0, turn]} sym="wu" look="thick" />
          <Line points={[turn, point]} sym="wv" look="thick" />
        </>
      ) : (
        <>
          <Arrow from={V0} to={times(unit(P), 0.9)} sym="P" name="P" />
          <Arrow from={V0} to={times(unit(Q), 0.9)} sym="Q" name="Q" />
        </>
      )}
      <Line points={[origin.value, along(origin.value, d, t > 0 ? Math.min(t, 8) : 8)]} sym="d" />
      <Dot at={point} size={5.5} sym="p" look={verdict === 'a hit' ? '' : 'hollow'} />
      <Handle param={aim} name="d" shift={[16, -12]} />
      <Handle param={origin} name="o" />
    </Space>
  );
}
