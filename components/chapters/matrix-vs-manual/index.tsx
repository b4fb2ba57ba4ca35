import type { JSX } from 'preact';
import courtyard from 'scene:courtyard';
import * as m from '../../../src/messages/messages.js';
import type { SymbolName } from '../../../src/prerender/symbols.ts';
import { getRay, getRayManual } from '../../../src/tracer/camera/get-ray.ts';
import type { Stages } from '../../../src/tracer/stages.ts';
import {
  along,
  Arrow,
  Chart,
  clamp,
  Dot,
  exact,
  Flat,
  Handle,
  Label,
  Line,
  Lines,
  Race,
  range,
  rectangle,
  Space,
  unit,
  type Pair,
  type Point,
} from '../../kit.ts';
import { moved, worstError } from './far-away.ts';
import { byHand, pixel, plotNear, probes, topOfScale, view } from './params.ts';

export * from './params.ts';

export function ThreeArrows(): JSX.Element {
  const { tanHalfFov, aspect, width, height } = view.camera;
  const { a, b } = byHand.value;
  const [right, top] = [tanHalfFov * aspect, tanHalfFov];
  const corners = rectangle([-right, right], [-top, top]).map(([x, y]): Point => [x, y, 1]);
  const pixelAt = (place: Point): Pair => [((place[0] / right + 1) * width) / 2, ((1 - place[1] / top) * height) / 2];
  return (
    <Space
      centre={[0.1, -0.02, 0.68]}
      from={[1, 0.42, -0.85]}
      span={1.85}
      aspect={1.55}
      label={m.matrix_vs_manual_three_arrows_alt()}
    >
      <Line points={corners} closed hue="muted" look="thin filled" />
      <Lines lines={corners.map((corner) => [[0, 0, 0], corner])} hue="muted" look="thin faint" />
      <Line
        points={[
          [0, 0, 0],
          [a, b, 1],
        ]}
        sym="d"
        look="thin dashed"
      />
      <Arrow from={[0, 0, 0]} to={[0, 0, 1]} sym="f" look="thick" name="f" midway={-1} />
      <Arrow from={[0, 0, 1]} to={[a, 0, 1]} sym="s" look="thick" name="a s" midway={a < 0 ? 1 : -1} />
      <Arrow from={[a, 0, 1]} to={[a, b, 1]} sym="u" look="thick" name="b u" midway={b < 0 ? 1 : -1} />
      <Arrow from={[0, 0, 0]} to={unit([a, b, 1])} sym="d" />
      <Dot at={[0, 0, 0]} sym="eye" name={m.shared_mark_eye()} shift={[-8, 15]} />
      <Handle param={pixel} at={[a, b, 1]} valueAt={pixelAt} sym="p" />
    </Space>
  );
}

/** How long an arrow at the top of the scale is drawn, in the map's pixels. */
const LONGEST_ARROW = 150;

export function GapArrows(): JSX.Element {
  const arrows = probes.value.map(({ at, gap }, index) => {
    const size = LONGEST_ARROW / Math.max(topOfScale.value, gap[0]);
    return <Arrow key={index} from={at} to={along(at, [gap[1], gap[2]], size)} color="white" look="thin" />;
  });
  return <>{arrows}</>;
}

const WAYS: { name: string; sym: SymbolName; look: string; makeRay: Stages['getRay'] }[] = [
  { name: m.matrix_vs_manual_series_near(), sym: 'near', look: '', makeRay: getRay },
  {
    name: m.matrix_vs_manual_series_far(),
    sym: 'far',
    look: 'dashed',
    makeRay: (out, camera, x, y) => getRay(out, camera, x, y, 1),
  },
  { name: m.matrix_vs_manual_series_by_hand(), sym: 'f', look: 'thick', makeRay: getRayManual },
];

export function ErrorPlot(): JSX.Element {
  const scene = { ...view.scene, camera: { ...view.scene.camera, near: plotNear.value } };
  const places = range(17)
    .map((step) => 1 + step / 4)
    .map((power) => ({ power, scene: moved(scene, 10 ** power) }));
  const power = (tick: number): string => exact(Number(`1e${tick}`));
  return (
    <Flat x={[0.3, 5.3]} y={[-7.9, 5.3]} aspect={1.45} label={m.matrix_vs_manual_error_plot_alt()}>
      <Chart
        x={{ name: m.matrix_vs_manual_axis_distance(), ticks: [1, 2, 3, 4, 5], text: power }}
        y={{ name: m.matrix_vs_manual_axis_error(), ticks: [-6, -4, -2, 0, 2, 4], text: power }}
      />
      {WAYS.map(({ name, makeRay, ...look }, row) => (
        <g key={look.sym}>
          <Line
            points={places.map((place) => [
              place.power,
              clamp(Math.log10(worstError(place.scene, makeRay)), -4.3, 4.3),
            ])}
            {...look}
          />
          <Line
            points={[
              [1.1, 3.5 - 0.8 * row],
              [1.35, 3.5 - 0.8 * row],
            ]}
            {...look}
          />
          <Label at={[1.42, 3.5 - 0.8 * row]} align="start" sym={look.sym}>
            {name}
          </Label>
        </g>
      ))}
    </Flat>
  );
}

export function Speeds(): JSX.Element {
  return (
    <Race
      lanes={[
        {
          label: m.matrix_vs_manual_race_by_matrix(),
          job: { scene: courtyard, buffer: 'direction', swaps: ['by-matrix'] },
        },
        { label: m.matrix_vs_manual_race_by_hand(), job: { scene: courtyard, buffer: 'direction' } },
        { label: m.matrix_vs_manual_race_shaded(), job: { scene: courtyard, buffer: 'color' } },
      ]}
    />
  );
}
