import type { JSX } from 'preact';
import { recorders, type Recording } from '../../src/inspector/recorder.ts';
import type { RayRecord } from '../../src/inspector/records.ts';
import type { Scene } from '../../src/tracer/description.ts';
import type { Ray } from '../../src/tracer/ray.ts';
import { createWhittedTracer } from '../../src/tracer/assemble-tracer.ts';
import { newVec3 } from '../../src/tracer/vectors.ts';
import { fixed } from '../state/format.ts';
import { along } from './arithmetic.ts';
import { Arrow, Label } from './marks.tsx';

export const RAY_HUES = { primary: 'orange', reflection: 'blue', refraction: 'teal' } as const;

/** A ray and all its descendants, parents first. */
export function everyRay(ray: RayRecord): RayRecord[] {
  return [ray, ...ray.children.flatMap(everyRay)];
}

/** Casts one ray with the real stages, and returns every ray that it gave rise to. */
export function castRecorded(scene: Scene, ray: Ray): RayRecord[] {
  const recording: Recording = {};
  const tracer = createWhittedTracer(scene, { swaps: recorders(recording) });
  tracer.stages.castRay(newVec3(), tracer, ray, 0, 1);
  return recording.root ? everyRay(recording.root) : [];
}

/** Rays drawn lighter as their throughput falls. One that escapes is drawn `reach` long. */
export function RayTree({ rays, reach }: { rays: RayRecord[]; reach: number }): JSX.Element {
  const drawn = rays.map((ray) => ({ ...ray, size: ray.hit?.t ?? reach }));
  return (
    <>
      {drawn.map(({ origin, direction, kind, throughput, size }, index) => (
        <Arrow
          key={index}
          from={origin}
          to={along(origin, direction, size)}
          hue={RAY_HUES[kind]}
          look={throughput > 0.5 ? 'thick' : throughput > 0.1 ? '' : throughput > 0.01 ? 'thin' : 'thin faint'}
        />
      ))}
      {drawn.map(({ origin, direction, kind, throughput, size }, index) =>
        index > 0 && throughput >= 0.02 && size > reach / 3 ? (
          <Label
            key={index}
            at={along(origin, direction, 0.55 * size)}
            shift={[19 * direction[1] * -Math.sign(direction[0]), -11 * Math.abs(direction[0])]}
            hue={RAY_HUES[kind]}
            look="small"
          >
            {fixed(throughput)}
          </Label>
        ) : null,
      )}
    </>
  );
}
