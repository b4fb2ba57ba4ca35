import type { JSX } from 'preact';
import * as m from '../../../src/messages/messages.js';
import type { Triple } from '../../../src/tracer/description.ts';
import { newHit } from '../../../src/tracer/interaction/hit.ts';
import { MISS } from '../../../src/tracer/ray.ts';
import { intersectSphere } from '../../../src/tracer/shapes/sphere.ts';
import { createWhittedTracer } from '../../../src/tracer/assemble-tracer.ts';
import {
  along,
  Arrow,
  Ball,
  Dial,
  Dot,
  dot,
  fixed,
  Flat,
  Grid,
  Handle,
  ImagePlane,
  Label,
  Line,
  Lines,
  Pyramid,
  range,
  rayOf,
  rectangle,
  Scenery,
  seenAt,
  Space,
  subtract,
} from '../../kit.ts';
import { Sentence } from '../Sentence.tsx';
import { EYE, flatland, fromEye, fromLight, LIGHT, PUPIL } from './light-paths.ts';
import { direction, heading, maxt, mint, origin, pixel, point, rays, t, tiny, tracing } from './params.ts';

export * from './params.ts';

export function LightPaths(): JSX.Element {
  const forward = tracing.value === 'forward';
  const paths = (forward ? fromLight : fromEye)(rays.value);
  const useful = paths.filter((path) => path.useful).map((path) => path.points);
  return (
    <>
      <Flat x={[0, 10]} y={[-0.3, 5.3]} label={m.pixels_to_rays_light_paths_alt()}>
        <Lines lines={paths.filter((path) => !path.useful).map((path) => path.points)} hue="muted" look="thin faint" />
        {!forward && <Lines lines={useful.map((points) => points.slice(1))} hue="gold" look="thin faint" />}
        <Lines
          lines={forward ? useful : useful.map((points) => points.slice(0, 2))}
          sym="d"
          look={forward ? 'thick' : 'thin'}
        />
        <Line
          points={[
            [0, 0],
            [9.6, 0],
            [9.6, 5.3],
          ]}
          hue="muted"
          look="thick"
        />
        <Scenery scene={{ ...flatland, objects: flatland.objects.filter(({ type }) => type === 'sphere') }} />
        <Ball at={EYE} radius={PUPIL} sym="eye" look="solid" />
        <Label at={EYE} shift={[0, -21]} sym="eye">
          {m.shared_mark_eye()}
        </Label>
        <Dot at={LIGHT} size={8} hue="gold" name={m.shared_mark_light()} shift={[0, -19]} />
      </Flat>
      <Sentence parts={m.pixels_to_rays_useful_rays.parts({ count: useful.length, total: paths.length })} />
    </>
  );
}

const WINDOW_DEPTH = 2.2;

export function ThroughAPixel(): JSX.Element {
  const tracer = createWhittedTracer(tiny.scene);
  const { camera } = tracer;
  const [i, j] = pixel.value;
  const ray = tracer.stages.primaryRay(tracer, i, j);
  const hit = newHit();
  const shape = tracer.stages.nearestHit(hit, tracer, ray);
  const end = along(camera.eye, ray.direction, shape ? hit.t : 10);
  const pierced = seenAt(camera, [i + 0.5, j + 0.5], WINDOW_DEPTH);
  const frame = rectangle([i, i + 1], [j, j + 1]).map((corner) => seenAt(camera, corner, WINDOW_DEPTH));
  return (
    <Space
      centre={[0.5, -0.1, 2.3]}
      from={[1, 0.55, -0.3]}
      span={5.7}
      keep={[camera.eye]}
      aspect={16 / 9}
      label={m.pixels_to_rays_through_a_pixel_alt()}
    >
      <Scenery scene={tiny.scene} />
      <Arrow from={pierced} to={end} sym="d" />
      <ImagePlane rig={tiny} depth={WINDOW_DEPTH} />
      <Pyramid camera={camera} depth={WINDOW_DEPTH} look="thin" />
      <Line points={frame} closed color="white" />
      <Line points={[camera.eye, pierced]} sym="d" />
      <Dot at={camera.eye} sym="eye" name={m.shared_mark_eye()} />
    </Space>
  );
}

export function RayEquation(): JSX.Element {
  const [o, d] = [origin.value, direction.value];
  return (
    <Flat x={[-1.5, 7.5]} y={[-0.8, 3.8]} label={m.pixels_to_rays_ray_equation_alt()}>
      <Grid x={[-2, 8]} y={[-1, 4]} />
      <Line points={[along(o, d, -12), o]} hue="muted" look="thin dashed" />
      <Line points={[o, along(o, d, 12)]} sym="d" look="thin" />
      {range(7).map((n) => (
        <Dot key={n} at={along(o, d, n + 2)} size={2.5} sym="t" name={String(n + 2)} shift={[14 * d[1], 14 * d[0]]} />
      ))}
      <Dial param={heading} at={o} />
      <Handle param={origin} name="o" />
      <Handle param={t} at={point.value} valueAt={(place) => dot(subtract(place, o), d)} sym="p" name="p" />
    </Flat>
  );
}

const OBSTACLES: { center: Triple; radius: number }[] = [
  { center: [-1.7, 0.2, 0], radius: 0.7 },
  { center: [2.6, -0.25, 0], radius: 0.85 },
  { center: [5.7, 0.3, 0], radius: 1 },
];

export function Stretch(): JSX.Element {
  const ray = { ...rayOf([0, 0], [1, 0]), mint: mint.value, maxt: maxt.value };
  const hits = OBSTACLES.map((sphere) => intersectSphere(ray, sphere));
  const first = Math.min(...hits);
  return (
    <>
      <Flat x={[-3.5, 8.5]} y={[-2.1, 1.9]} label={m.pixels_to_rays_stretch_alt()}>
        {OBSTACLES.map(({ center, radius }, index) => (
          <Ball
            key={index}
            at={center}
            radius={radius}
            hue={first !== MISS && hits[index] === first ? 'pink' : 'muted'}
            look="thin filled"
          />
        ))}
        <Line
          points={[
            [-3.5, 0],
            [8.5, 0],
          ]}
          hue="muted"
          look="thin dashed"
        />
        <Line
          points={[
            [mint.value, 0],
            [maxt.value, 0],
          ]}
          sym="d"
          look="thick"
        />
        {[mint, maxt].map((end) => (
          <g key={end.sym}>
            <Line
              points={[
                [end.value, 0.3],
                [end.value, -1.2],
              ]}
              sym={end.sym}
            />
            <Handle param={end} at={[end.value, -1.2]} valueAt={(place) => place[0]} name={end.label} shift={[0, 20]} />
          </g>
        ))}
        <Dot at={[0, 0]} sym="o" name="o" shift={[0, -22]} />
        {first !== MISS && <Dot at={[first, 0]} size={6} sym="p" name={m.shared_mark_hit()} shift={[-13, -14]} />}
      </Flat>
      <p>
        {first === MISS
          ? m.pixels_to_rays_no_hit()
          : first < 0
            ? m.pixels_to_rays_first_hit_behind({ t: fixed(first) })
            : m.pixels_to_rays_first_hit({ t: fixed(first) })}
      </p>
    </>
  );
}
