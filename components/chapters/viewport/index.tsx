import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import { worldToScreen } from '../../../src/tracer/camera/world-to-screen.ts';
import { pointAt } from '../../../src/tracer/ray.ts';
import type { Tracer } from '../../../src/tracer/tracer.ts';
import { newVec3 } from '../../../src/tracer/vectors.ts';
import { useSheet } from '../../diagram/sheet.ts';
import {
  Arrow,
  Axes,
  clamp,
  divideByW,
  Dot,
  exact,
  fixed,
  Flat,
  Grid,
  Handle,
  Label,
  Line,
  Lines,
  range,
  rectangle,
  transform,
  tuple,
  type Pair,
  type Point,
} from '../../kit.ts';
import { Sentence } from '../Sentence.tsx';
import { aimedTracer, ndc, onScreen, place, SMALL, steps, view } from './params.ts';

export * from './params.ts';

/** A letter F in NDC, to show which way up things are. */
const LETTER: Pair[] = [
  [-0.8, -0.7],
  [-0.8, 0.7],
  [-0.25, 0.7],
  [-0.25, 0.42],
  [-0.62, 0.42],
  [-0.62, 0.14],
  [-0.35, 0.14],
  [-0.35, -0.14],
  [-0.62, -0.14],
  [-0.62, -0.7],
];
const SQUARE = rectangle([-1, 1], [-1, 1]);

function Sheet({ carry, names = true }: { carry: (point: Pair) => Point; names?: boolean }): JSX.Element {
  return (
    <>
      <Line points={SQUARE.map(carry)} closed hue="muted" look="thin filled" />
      <Line points={LETTER.map(carry)} closed color="#e6a62e" look="solid" />
      {names &&
        SQUARE.map((corner, index) => (
          <Label key={index} at={carry(corner)} shift={[0, -12 * corner[1]]} hue="muted" look="small">
            {tuple([carry(corner)[0], carry(corner)[1]], 0)}
          </Label>
        ))}
    </>
  );
}

const toScreen = (point: Point): Point => divideByW(transform(view.camera.screenFromClip, point));

export function NdcSquare(): JSX.Element {
  return (
    <Flat title="NDC" x={[-2.1, 2.1]} y={[-1.4, 1.4]} label={m.viewport_ndc_square_alt()}>
      <Sheet carry={(point) => point} />
      <Axes
        size={0.6}
        axes={[
          ['x', [1, 0]],
          ['y', [0, 1]],
        ]}
      />
      <Handle param={ndc} />
    </Flat>
  );
}

export function ScreenRectangle(): JSX.Element {
  const { width, height } = view;
  const half = 0.7 * Math.max(height, width / 1.65);
  const fromScreen = (point: Point): Pair => [(2 * point[0]) / width - 1, 1 - (2 * point[1]) / height];
  return (
    <Flat
      title={m.viewport_screen_title()}
      x={[width / 2 - 1.5 * half, width / 2 + 1.5 * half]}
      y={[height / 2 + half, height / 2 - half]}
      label={m.viewport_screen_alt()}
    >
      <Sheet carry={toScreen} />
      <Arrow from={[0, 0]} to={[half / 2.4, 0]} sym="x" />
      <Arrow from={[0, 0]} to={[0, half / 2.4]} sym="y" />
      <Label at={[half / 2.4, 0]} shift={[2, 12]} sym="x">
        x
      </Label>
      <Label at={[0, half / 2.4]} shift={[11, 0]} sym="y">
        y
      </Label>
      <Handle param={ndc} at={onScreen.value} valueAt={fromScreen} />
    </Flat>
  );
}

export function ThreeSteps(): JSX.Element {
  const [halfW, halfH] = [SMALL[0] / 2, SMALL[1] / 2];
  const [flip = 0, scale = 0, shift = 0] = range(3).map((step) => clamp(steps.value - step, 0, 1));
  const carry = ([x, y]: Pair): Pair => [
    x * (1 + scale * (halfW - 1)) + shift * halfW,
    y * (1 - 2 * flip) * (1 + scale * (halfH - 1)) + shift * halfH,
  ];
  return (
    <Flat x={[-4.3, 7.7]} y={[4.9, -2.5]} label={m.viewport_three_steps_alt()}>
      <Grid x={[0, SMALL[0]]} y={[0, SMALL[1]]} />
      <Line points={rectangle([0, SMALL[0]], [0, SMALL[1]])} closed hue="muted" look="thin dashed" />
      <Label at={SMALL} shift={[0, 13]} hue="muted" look="small">
        {tuple(SMALL, 0)}
      </Label>
      <Sheet carry={carry} names={false} />
      <Axes
        size={1}
        look="thin"
        axes={[
          ['x', [6.9, 0]],
          ['y', [0, 4.35]],
        ]}
      />
      <Dot at={[0, 0]} size={3} />
    </Flat>
  );
}

export function Fenceposts(): JSX.Element {
  const [columns, rows] = SMALL;
  const [i, j] = [Math.floor(place.value[0]), Math.floor(place.value[1])];
  const inside = i < columns && j < rows;
  const numbers = { position: tuple(place.value, 1), pixel: tuple([i, j], 0) };
  return (
    <>
      <Flat x={[-1.1, columns + 1.1]} y={[rows + 0.8, -0.8]} label={m.viewport_fenceposts_alt()}>
        <Line points={rectangle([0, columns], [0, rows])} closed hue="muted" look="thin" />
        <Grid x={[0, columns]} y={[0, rows]} />
        <Line points={rectangle([i, i + 1], [j, j + 1])} closed sym="p" look={inside ? 'filled' : 'dashed'} />
        {range(columns + 1).map((x) => (
          <Label key={x} at={[x, 0]} shift={[0, -12]} sym="x">
            {exact(x)}
          </Label>
        ))}
        {range(rows + 1).map((y) => (
          <Label key={y} at={[0, y]} shift={[-12, 0]} sym="y">
            {exact(y)}
          </Label>
        ))}
        {range(columns * rows).map((n) => (
          <Label key={n} at={[(n % columns) + 0.5, Math.floor(n / columns) + 0.5]} hue="muted" look="small">
            {`${n % columns}, ${Math.floor(n / columns)}`}
          </Label>
        ))}
        <Handle param={place} />
      </Flat>
      <Sentence parts={inside ? m.viewport_position.parts(numbers) : m.viewport_position_outside.parts(numbers)} />
    </>
  );
}

/** Where the ray of a pixel really crosses the screen. */
function aimOf(tracer: Tracer, i: number, j: number): Point {
  return (
    worldToScreen(newVec3(), tracer.camera, pointAt(newVec3(), tracer.stages.primaryRay(tracer, i, j), 1)) ?? [NaN, NaN]
  );
}

/** Large dots would hide the picture where a pixel is narrower than this many CSS pixels. */
const ROOMY = 22;

function Aims({ points }: { points: Point[] }): JSX.Element {
  const look = useSheet().scaleAt([0, 0]) < ROOMY ? 'thick' : 'dots';
  return <Lines lines={points.map((point) => [point, point])} color="white" look={look} />;
}

export function Samples(): JSX.Element {
  const tracer = aimedTracer();
  const { width, height } = tracer.camera;
  const aims = range(width * height).map((n) => aimOf(tracer, n % width, Math.floor(n / width)));
  const columns = range(width + 1).map((x): Point[] => [
    [x, 0],
    [x, height],
  ]);
  const rows = range(height + 1).map((y): Point[] => [
    [0, y],
    [width, y],
  ]);
  return (
    <>
      <Lines lines={[...columns, ...rows]} color="white" look="thin faint" />
      <Aims points={aims} />
    </>
  );
}

export function Ruler(): JSX.Element {
  const tracer = aimedTracer();
  const { width } = tracer.camera;
  const aims = range(width).map((i) => (2 * aimOf(tracer, i, 0)[0]) / width - 1);
  const [first = 0, last = 0] = [aims[0], aims.at(-1)];
  const half = (last - first) / (width - 1) / 2;
  return (
    <Flat x={[-1.23, 1.23]} y={[-1, 1]} aspect={3.4} label={m.viewport_ruler_alt()}>
      <Lines
        lines={[-1, 1].map((x) => [
          [x, -0.55],
          [x, 0.42],
        ])}
        look="thin dashed"
      />
      {aims.map((x, i) => (
        <Line
          key={i}
          points={rectangle([x - half, x + half], [-0.25, 0.25])}
          closed
          hue="muted"
          look={i % 2 ? 'thin' : 'thin filled'}
        />
      ))}
      {[-1, 0, 1].map((x) => (
        <Label key={x} at={[x, -0.55]} shift={[0, 11]} hue="muted">
          {exact(x)}
        </Label>
      ))}
      <Lines
        lines={aims.map((x) => [
          [x, 0],
          [x, 0],
        ])}
        sym="d"
        look="dots"
      />
      {[first, last].map((x, end) => (
        <Label key={end} at={[x, 0.42]} shift={[0, -11]} sym="d">
          {fixed(x, 3)}
        </Label>
      ))}
    </Flat>
  );
}
