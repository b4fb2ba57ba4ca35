import type { JSX } from 'preact';
import courtyard from 'scene:courtyard';
import * as m from '../../../src/messages/messages.js';
import { worldToScreen } from '../../../src/tracer/camera/world-to-screen.ts';
import { newVec3 } from '../../../src/tracer/vectors.ts';
import {
  along,
  Arrow,
  boxEdges,
  Dot,
  fixed,
  Flat,
  Frustum,
  Handle,
  Label,
  Line,
  Lines,
  Race,
  range,
  rectangle,
  seenAt,
  Space,
  times,
  unit,
  windowAt,
  dot,
  subtract,
  divideByW,
  transform,
  type Point,
} from '../../kit.ts';
import { atDepth, click, depth, lengths, position, t, view } from './params.ts';

export * from './params.ts';

/** A box round each ball, drawn by matrix. The boxes whose outlines span the click are lit. */
export function ProjectedBoxes(): JSX.Element {
  const balls = view.scene.objects.filter((object) => object.type === 'sphere');
  const boxes = balls.map(({ center, radius }, index) => {
    const face = (z: number): (Point | null)[] =>
      rectangle([-1, 1], [-1, 1]).map(([x, y]) =>
        worldToScreen(newVec3(), view.camera, along(center, [x, y, z], radius)),
      );
    const corners = [...face(-1), ...face(1)];
    if (!corners.every((corner) => corner !== null)) return null;
    const spans = (axis: 0 | 1): boolean =>
      new Set(corners.map((corner) => corner[axis] < click.value[axis])).size === 2;
    const look = spans(0) && spans(1) ? 'thick' : 'thin';
    return <Lines key={index} lines={boxEdges(corners.slice(0, 4), corners.slice(4))} color="white" look={look} />;
  });
  return <>{boxes}</>;
}

export function InvertOnce(): JSX.Element {
  return (
    <Race
      lanes={[
        { label: m.get_ray_race_per_picture(), job: { scene: courtyard, buffer: 'direction', swaps: ['by-matrix'] } },
        {
          label: m.get_ray_race_per_pixel(),
          job: { scene: courtyard, buffer: 'direction', swaps: ['invert-per-pixel'] },
        },
      ]}
    />
  );
}

export function AnyDepth(): JSX.Element {
  const { camera, scene } = view;
  const { near, far } = scene.camera;
  const [first, last] = [seenAt(camera, position.value, near), seenAt(camera, position.value, far)];
  const { world, direction } = atDepth.value;
  const depthOf = (place: Point): number => {
    const nearest = along(camera.eye, direction, Math.max(near, dot(subtract(place, camera.eye), direction)));
    return divideByW(transform(camera.screenFromWorld, nearest))[2];
  };
  return (
    <Space
      centre={[0.2, 0.1, 3.2]}
      from={[1, 0.2, -0.12]}
      span={11}
      keep={[camera.eye, last]}
      aspect={1.45}
      label={m.get_ray_any_depth_alt()}
    >
      <Frustum near={windowAt(camera, near)} far={windowAt(camera, far)} />
      <Line points={[camera.eye, last]} sym="d" look="thin" />
      <Arrow from={camera.eye} to={along(camera.eye, direction, 1)} sym="d" look="thick" />
      <Dot at={first} sym="near" name="z = 0" shift={[0, 44]} />
      <Dot at={last} sym="far" name="z = 1" shift={[0, 16]} />
      <Dot at={camera.eye} sym="eye" name={m.shared_mark_eye()} />
      <Handle param={depth} at={world} valueAt={depthOf} sym="p" name="p" />
    </Space>
  );
}

export function Fan(): JSX.Element {
  const raw = range(9).map((n): Point => [(n - 4) / 4, 1]);
  const directions = lengths.value === 'unit' ? raw.map(unit) : raw;
  const reached = directions.map((direction) => times(direction, t.value));
  const ends = [reached[4], reached[8]].flatMap((point) => (point ? [point] : []));
  return (
    <Flat x={[-3.5, 3.5]} y={[-0.45, 3.55]} label={m.get_ray_fan_alt()}>
      <Line
        points={[
          [-1.3, 1],
          [1.3, 1],
        ]}
        hue="muted"
        look="thin dashed"
      />
      <Label at={[1.3, 1]} shift={[6, 6]} align="start" hue="muted">
        {m.get_ray_mark_near_plane()}
      </Label>
      <Lines lines={reached.map((point) => [[0, 0], point])} sym="t" look="thin faint" />
      <Line points={reached} sym="t" look="thin dashed" />
      {directions.map((direction, n) => (
        <Arrow key={n} from={[0, 0]} to={direction} sym="d" />
      ))}
      {reached.map((point, n) => (
        <Dot key={n} at={point} sym="t" />
      ))}
      {ends.map((point, n) => (
        <Label key={n} at={point} shift={[n * 30, n ? 16 : -16]} sym="t">
          {m.get_ray_mark_away({ distance: fixed(Math.hypot(...point)) })}
        </Label>
      ))}
      <Dot at={[0, 0]} sym="eye" name={m.shared_mark_eye()} shift={[0, 14]} />
    </Flat>
  );
}
