import { vec3 } from 'gl-matrix';
import { bounceAt } from '../tracer/bounce.ts';
import { newHit } from '../tracer/hit.ts';
import { primaryRay } from '../tracer/pixel.ts';
import { traceSample } from '../tracer/trace-sample.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3, type Vec3 } from '../tracer/vectors.ts';
import type { PixelSample } from './sample.ts';

export type Region = 'edges' | 'background' | 'reflections' | 'highlights' | 'shadows' | 'surfaces';

/** What our picture shows at a pixel. */
export interface Place {
  /** Its index in the scene, or −1 for none. */
  object: number;
  region: Region;
}

const [hit, color] = [newHit(), newVec3()];
/** A jump in colour to the next pixel that makes an edge, and a share of the light that makes a feature. */
const [JUMP, MAINLY, NOTICEABLY] = [0.12, 0.4, 0.1];

function total(light: Vec3): number {
  return light[0] + light[1] + light[2];
}

export function locate(tracer: Tracer, { i, j }: PixelSample): Place {
  const objectAt = (x: number, y: number): number =>
    tracer.stages.nearestHit(hit, tracer, primaryRay(tracer, x, y))?.index ?? -1;
  const beside = [
    [i - 1, j],
    [i + 1, j],
    [i, j - 1],
    [i, j + 1],
  ] as const;
  const others = beside.map(([x, y]) => ({ object: objectAt(x, y), light: traceSample(newVec3(), tracer, x, y, 0) }));
  const object = objectAt(i, j);
  const all = total(traceSample(color, tracer, i, j, 0));
  const { reflection, refraction, specular, lit } = bounceAt(tracer, 0);

  const found: [Region, boolean][] = [
    ['edges', others.some((other) => other.object !== object || vec3.distance(other.light, color) > JUMP)],
    ['background', object < 0],
    ['reflections', total(reflection) + total(refraction) > MAINLY * all],
    ['highlights', total(specular) > NOTICEABLY * all],
    ['shadows', lit < tracer.world.lights.length],
  ];
  return { object, region: found.find(([, holds]) => holds)?.[0] ?? 'surfaces' };
}
