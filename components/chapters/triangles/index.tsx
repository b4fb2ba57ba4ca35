import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import {
  add,
  along,
  Arrow,
  boxEdges,
  Dot,
  fixed,
  Flat,
  Grid,
  Handle,
  Label,
  Line,
  Lines,
  mix,
  Space,
  subtract,
  times,
  unit,
} from '../../kit.ts';
import { aim, CORNERS, flat, origin, p, solved, v0, v1, v2 } from './params.ts';

export * from './params.ts';
export { Volume } from './volume.tsx';

function Corners(): JSX.Element {
  return (
    <>
      <Handle param={v0} name="V₀" shift={[-8, 21]} />
      <Handle param={v1} name="V₁" shift={[8, 21]} />
      <Handle param={v2} name="V₂" />
      <Handle param={p} name="p" />
    </>
  );
}

export function Barycentric(): JSX.Element {
  const { E1, E2, u, v, rest } = flat.value;
  const turn = along(v0.value, E1, u);
  const tests = [
    { text: `u = ${fixed(u)} ≥ 0`, passed: u >= 0, side: [v0.value, v2.value] },
    { text: `v = ${fixed(v)} ≥ 0`, passed: v >= 0, side: [v0.value, v1.value] },
    { text: `u + v = ${fixed(u + v)} ≤ 1`, passed: rest >= 0, side: [v1.value, v2.value] },
  ];
  return (
    <>
      <Flat x={[-1.3, 7.3]} y={[-0.9, 4.1]} label={m.triangles_barycentric_alt()}>
        <Grid x={[-3, 4]} y={[-3, 4]} step={0.25} place={([a, b]) => add(v0.value, times(E1, a), times(E2, b))} />
        <Line
          points={[v0.value, v1.value, v2.value]}
          closed
          hue={tests.every(({ passed }) => passed) ? 'gold' : 'muted'}
          look="filled"
        />
        <Lines lines={tests.filter(({ passed }) => !passed).map(({ side }) => side)} hue="red" look="thick" />
        <Label at={mix(v0.value, v1.value, 0.85)} shift={[0, 14]} sym="Eone">
          E₁
        </Label>
        <Label at={mix(v0.value, v2.value, 0.75)} shift={[-18, 0]} sym="Etwo">
          E₂
        </Label>
        <Arrow from={v0.value} to={turn} sym="wu" look="thick" name="u E₁" midway={-1} />
        <Arrow from={turn} to={mix(turn, p.value, 0.92)} sym="wv" look="thick" name="v E₂" midway={-1} />
        <Corners />
      </Flat>
      <p class="tests">
        {tests.map(({ text, passed }, at) => (
          <span key={at} data-passed={String(passed)}>{`${passed ? '✓' : '✗'} ${text}`}</span>
        ))}
      </p>
    </>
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
    <Flat x={[-1.6, 9.4]} y={[-0.9, 5.5]} label={m.triangles_areas_alt()}>
      <Line points={spanned(E1)} closed hue="muted" look="thin" />
      <Line points={spanned(T)} closed sym="T" look="filled" />
      <Line points={spanned(times(E1, u))} closed sym="wu" look="dashed" />
      <Label at={mix(v0.value, v1.value, 0.75)} shift={[0, 14]} sym="Eone">
        E₁
      </Label>
      <Label at={mix(v0.value, v2.value, 0.6)} shift={[-18, 0]} sym="Etwo">
        E₂
      </Label>
      <Arrow from={v0.value} to={mix(v0.value, p.value, 0.95)} sym="T" look="thick" name="T" midway={1} />
      <Line points={[v0.value, v1.value]} sym="Eone" look="thick" />
      <Line points={[v0.value, v2.value]} sym="Etwo" look="thick" />
      <Corners />
    </Flat>
  );
}

export const TwoWays = (): JSX.Element => <RayAndTriangle />;
export const Products = (): JSX.Element => <RayAndTriangle products />;

function RayAndTriangle({ products }: { products?: boolean }): JSX.Element {
  const { d, E1, E2, P, Q, t, u, point, hit } = solved.value;
  const [V0] = CORNERS;
  const turn = along(V0, E1, u);
  const base = [V0, E1, add(E1, E2), E2];
  return (
    <Space
      centre={[0.6, 0.35, 0.6]}
      from={[0.3, 0.5, -1]}
      span={3.1}
      keep={[origin.value, aim.value]}
      aspect={1.4}
      label={m.triangles_ray_and_triangle_alt()}
    >
      <Line points={CORNERS} closed hue={hit ? 'gold' : 'muted'} look="thin filled" />
      <Arrow from={V0} to={E1} sym="Eone" name="E₁" midway={-1} />
      <Arrow from={V0} to={E2} sym="Etwo" name="E₂" midway={1} />
      <Arrow from={V0} to={along(origin.value, unit(origin.value), -0.08)} sym="T" name="T" midway={1} />
      {!products ? (
        <>
          <Line points={[V0, turn]} sym="wu" look="thick" />
          <Line points={[turn, point]} sym="wv" look="thick" />
        </>
      ) : (
        <>
          <Lines
            lines={boxEdges(
              base,
              base.map((corner) => subtract(corner, d)),
            )}
            hue="muted"
            look="thin dashed"
          />
          <Arrow from={V0} to={times(unit(P), 0.8)} sym="P" name="P" />
          <Arrow from={V0} to={times(unit(Q), 0.95)} sym="Q" name="Q" />
        </>
      )}
      <Line points={[origin.value, along(origin.value, d, t > 0 ? Math.min(t, 8) : 8)]} sym="d" />
      <Dot at={V0} name="V₀" shift={[-16, 10]} />
      <Dot at={point} size={5.5} sym="p" name="p" shift={[13, 6]} look={hit ? '' : 'hollow'} />
      <Handle param={aim} name="d" shift={[16, -12]} />
      <Handle param={origin} name="o" />
    </Space>
  );
}
