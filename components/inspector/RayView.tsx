import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Inspection, RayRecord } from '../../src/inspector/records.ts';
import { createCamera } from '../../src/tracer/camera/camera.ts';
import type { Scene } from '../../src/tracer/description.ts';
import * as m from '../../src/messages/messages.js';
import { add, along, length, mix, subtract, times } from '../diagram/arithmetic.ts';
import { Pyramid } from '../diagram/camera-marks.tsx';
import { Arrow, Dot, Line, Lines } from '../diagram/marks.tsx';
import { everyRay, RAY_HUES } from '../diagram/RayTree.tsx';
import { Scenery } from '../diagram/Scenery.tsx';
import { Space } from '../diagram/Space.tsx';
import type { Focus } from './outline.ts';

const MOST_RAYS_DRAWN = 40;

interface RaysProps {
  ray: RayRecord;
  /** No ray is drawn longer than this. */
  reach: number;
  lit?: Focus | undefined;
}

/** A tree of rays with its shadow rays, as marks for a 3D diagram. */
function Rays({ ray: root, reach, lit }: RaysProps): JSX.Element {
  const heaviest = everyRay(root).sort((a, b) => b.throughput - a.throughput);
  const shown = heaviest.filter((ray, rank) => rank < MOST_RAYS_DRAWN || ray === lit);
  const look = (subject: Focus, usual: string): string =>
    subject === lit ? 'thick lit' : lit ? `${usual} faint` : usual;

  return (
    <>
      {shown.map((ray, index) => {
        const { origin, direction, hit, kind } = ray;
        const longest = ray === root && hit ? 3 * reach : reach;
        return (
          <g key={index}>
            {hit?.lights.map((light, n) => {
              const { L, position, blocker, shadowRay } = light;
              if (light !== lit && (!shadowRay || (ray !== root && ray !== lit))) return null;
              const end = along(hit.point, L, Math.min(reach, blocker?.t ?? length(subtract(position, hit.point))));
              return (
                <g key={n}>
                  <Line points={[hit.point, end]} hue={blocker ? 'red' : 'gold'} look={look(light, 'thin dashed')} />
                  <Dot
                    at={end}
                    size={3.5}
                    hue={blocker ? 'red' : 'gold'}
                    name={light === lit && !blocker ? m.inspector_lamp({ number: n + 1 }) : undefined}
                  />
                </g>
              );
            })}
            <Arrow
              from={origin}
              to={along(origin, direction, Math.min(longest, hit?.t ?? Infinity))}
              hue={RAY_HUES[kind]}
              look={look(ray, '')}
            />
            {hit && ray === lit && (
              <Arrow from={hit.point} to={along(hit.point, hit.normal, reach / 5)} sym="N" name="N" look="thin" />
            )}
          </g>
        );
      })}
    </>
  );
}

interface RayViewProps {
  scene: Scene;
  inspection: Inspection;
  lit: ReadonlySignal<Focus | undefined>;
}

/** The inspected rays in an orbitable view of the scene. */
export function RayView({ scene, inspection, lit: { value: lit } }: RayViewProps): JSX.Element {
  const camera = createCamera(scene.camera, scene.image);
  const { eye, target, handedness } = scene.camera;
  const distance = Math.max(
    length(subtract(target, eye)),
    Math.min(inspection.ray.hit?.t ?? 0, 8 * length(subtract(target, eye))),
  );
  const from = add(camera.s, times(camera.u, 0.55), times(camera.f, -0.4));
  const object = typeof lit === 'object' && 'object' in lit ? lit.object : undefined;
  const centre = mix(eye, along(eye, camera.f, distance), 0.72);
  return (
    <Space
      centre={centre}
      from={from}
      span={1.35 * distance}
      aspect={1.2}
      handedness={handedness}
      label={m.inspector_view()}
    >
      <Scenery scene={scene} lit={object} />
      <Lines lines={inspection.meshes.map((corners) => [...corners, ...corners.slice(0, 1)])} hue="muted" look="thin" />
      <Pyramid camera={camera} depth={distance / 5} {...(lit === 'camera' && { sym: 'eye', look: 'filled lit' })} />
      <Rays
        ray={inspection.ray}
        reach={0.6 * distance}
        lit={lit === 'camera' || object !== undefined ? inspection.ray : lit}
      />
      <Dot at={eye} sym="eye" name={m.inspector_eye()} />
    </Space>
  );
}
