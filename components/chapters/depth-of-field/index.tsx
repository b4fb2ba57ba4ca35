import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import type { Triple } from '../../../src/tracer/description.ts';
import { MISS } from '../../../src/tracer/ray.ts';
import { samplePixel, squareToDisk } from '../../../src/tracer/sampling/patterns.ts';
import { Random } from '../../../src/tracer/sampling/random.ts';
import { intersectSphere } from '../../../src/tracer/shapes/sphere.ts';
import { whittedStages } from '../../../src/tracer/whitted-stages.ts';
import {
  along,
  Ball,
  Dot,
  Flat,
  Handle,
  Label,
  length,
  Line,
  Lines,
  range,
  rayOf,
  rectangle,
  subtract,
  unit,
  type Pair,
  type Point,
} from '../../kit.ts';
import { Sentence } from '../Sentence.tsx';
import { aperture, blur, dots, focus, size, spot, spread, subject, view } from './params.ts';

export * from './params.ts';

const across = (count: number): number[] => range(count).map((n) => (2 * n) / (count - 1) - 1);

export function Lens(): JSX.Element {
  // A camera that looks along x, so that the diagram is its side view.
  const camera = { ...view.camera, f: [1, 0, 0] as Triple, u: [0, 1, 0] as Triple, s: [0, 0, -1] as Triple };
  const slope = 0.06;
  const stages = whittedStages('left');
  const rays = across(7).map((place) => stages.getLensRay(rayOf([0, 0], unit([1, slope])), camera, [0, place, 0]));
  const onWall = rays.map(({ origin, direction }) => along(origin, direction, subject.value / direction[0]));
  const middle = slope * subject.value;
  return (
    <Flat x={[-0.9, 9.1]} y={[-1.1, 1.05]} aspect={1.9} label={m.depth_of_field_lens_alt()}>
      <Line
        points={[
          [focus.value, -0.85],
          [focus.value, 1.45],
        ]}
        sym="p"
        look="thin dashed"
      />
      <Line
        points={[
          [subject.value, -0.55],
          [subject.value, 1.45],
        ]}
        hue="muted"
        look="thick"
      />
      <Lines lines={rays.map(({ origin }, n) => [origin, onWall[n] ?? origin])} sym="d" look="thin" />
      <Line
        points={[
          [0, -aperture.value],
          [0, aperture.value],
        ]}
        sym="eye"
        look="dots"
      />
      <Label at={[0, -aperture.value]} shift={[0, 17]} sym="eye">
        {m.depth_of_field_mark_lens()}
      </Label>
      <Line
        points={[
          [subject.value, middle - blur.value],
          [subject.value, middle + blur.value],
        ]}
        hue="red"
        look="dots"
      />
      <Dot at={[focus.value, slope * focus.value]} sym="p" />
      <Handle
        param={focus}
        at={[focus.value, -0.85]}
        valueAt={(place) => place[0]}
        name={m.depth_of_field_mark_focus()}
        shift={[0, 21]}
      />
      <Handle
        param={subject}
        at={[subject.value, -0.55]}
        valueAt={(place) => place[0]}
        name={m.depth_of_field_mark_wall()}
        shift={[27, 0]}
      />
    </Flat>
  );
}

function square(): Triple[] {
  const random = new Random().seed(1);
  return range(dots.value).map((index) => samplePixel([0, 0, 0], 'stratified', index, dots.value, random) as Triple);
}

/** The samples whose first number is under a half, and the others. */
function Halves({ place }: { place: (sample: Triple) => Point }): JSX.Element {
  const marks = (low: boolean): Point[][] =>
    square()
      .filter(([x]) => x < 0.5 === low)
      .map((sample) => [place(sample), place(sample)]);
  return (
    <>
      <Lines lines={marks(true)} hue="orange" look="thick" />
      <Lines lines={marks(false)} hue="blue" look="thick" />
    </>
  );
}

export function InSquare(): JSX.Element {
  return (
    <Flat
      title={m.depth_of_field_square_title()}
      x={[-0.25, 1.25]}
      y={[-0.05, 1.05]}
      label={m.depth_of_field_square_alt()}
    >
      <Line points={rectangle([0, 1], [0, 1])} closed hue="muted" look="thin" />
      <Halves place={(sample) => sample} />
    </Flat>
  );
}

export function InDisk(): JSX.Element {
  return (
    <Flat title={m.depth_of_field_disk_title()} x={[-1.5, 1.5]} y={[-1.1, 1.1]} label={m.depth_of_field_disk_alt()}>
      <Ball at={[0, 0]} radius={1} hue="muted" look="thin" />
      <Ball at={[0, 0]} radius={0.5} look="thin dashed" />
      <Halves place={([x, y]) => squareToDisk([0, 0, 0], [spread.value === 'root' ? x : x * x, y, 0])} />
    </Flat>
  );
}

const LIGHT: Pair = [4, 5];
const BLOCKER = { center: [4.7, 1.9, 0] as Triple, radius: 0.8 };
const SPOTS = 13;

function shadowRays(x: number): { points: Point[]; clear: boolean }[] {
  return across(SPOTS).map((place) => {
    const toLight = subtract([LIGHT[0] + size.value * place, LIGHT[1]], [x, 0]);
    const t = intersectSphere(rayOf([x, 0], unit(toLight)), BLOCKER);
    return { points: [[x, 0], along([x, 0], unit(toLight), Math.min(t, length(toLight)))], clear: t === MISS };
  });
}

export function Penumbra(): JSX.Element {
  const rays = shadowRays(spot.value);
  const seen = (x: number): number => shadowRays(x).filter(({ clear }) => clear).length;
  const floor = range(101).map((n): Point => [n / 10, -0.9 + (0.7 * seen(n / 10)) / SPOTS]);
  return (
    <>
      <Flat x={[0, 10]} y={[-1.1, 5.6]} label={m.depth_of_field_penumbra_alt()}>
        <Line points={[[0, -0.9], ...floor, [10, -0.9]]} closed sym="L" look="thin filled" />
        <Label at={[0.15, -0.55]} align="start" sym="L" look="small">
          {m.depth_of_field_mark_floor_light()}
        </Label>
        <Line
          points={[
            [0, 0],
            [10, 0],
          ]}
          hue="muted"
        />
        <Lines lines={rays.filter(({ clear }) => clear).map(({ points }) => points)} sym="L" look="thin" />
        <Lines lines={rays.filter(({ clear }) => !clear).map(({ points }) => points)} hue="red" look="thin faint" />
        <Ball at={BLOCKER.center} radius={BLOCKER.radius} hue="muted" look="thin body" />
        <Line points={[-1, 1].map((end) => [LIGHT[0] + end * size.value, LIGHT[1]])} sym="L" look="dots" />
        <Label at={LIGHT} shift={[0, -15]} sym="L">
          {m.shared_mark_light()}
        </Label>
        <Handle param={spot} at={[spot.value, 0]} valueAt={(place) => place[0]} />
      </Flat>
      <Sentence parts={m.depth_of_field_rays_reaching.parts({ count: seen(spot.value), total: SPOTS })} />
    </>
  );
}
