import { vec3 } from 'gl-matrix';
import { MISS, pointAt, type Ray } from './ray.ts';
import { intersect, normalAt, type Shape } from './shapes/shape.ts';
import type { Stages } from './stages.ts';
import type { Tracer } from './tracer.ts';
import { magnitude, newVec3, type Vec3 } from './vectors.ts';

/** Where a ray met a surface. */
export interface Hit {
  t: number;
  point: Vec3;
  /** Of length 1, on the side from which the ray came. */
  normal: Vec3;
  /**
   * A hair above the point. Rays that leave the surface start here, or they
   * could hit it again.
   */
  lifted: Vec3;
}

export function newHit(): Hit {
  return { t: MISS, point: newVec3(), normal: newVec3(), lifted: newVec3() };
}

/**
 * The shape that the ray meets first, with the place in `hit`. Null if it meets
 * none.
 */
export function nearestHit(hit: Hit, tracer: Tracer, ray: Ray): Shape | null {
  const { stages, world } = tracer;
  tracer.rays++;

  let nearest: Shape | null = null;
  hit.t = MISS;
  for (const shape of world.shapes) {
    const t = intersect(stages, ray, shape);
    if (t < hit.t) {
      hit.t = t;
      nearest = shape;
    }
  }
  if (nearest) stages.describeHit(hit, stages, ray, nearest);
  return nearest;
}

/** Fills in the rest of a hit whose t is known. */
export function describeHit(
  hit: Hit,
  stages: Stages,
  ray: Ray,
  shape: Shape,
): void {
  const { point, normal } = hit;
  pointAt(point, ray, hit.t);
  normalAt(normal, shape, point);
  if (vec3.dot(normal, ray.direction) > 0) vec3.negate(normal, normal);
  vec3.scaleAndAdd(
    hit.lifted,
    point,
    normal,
    stages.surfaceOffset(ray, hit, shape),
  );
}

/**
 * A thousand times the rounding error of one operation, as a fraction of the
 * numbers involved.
 */
const RELATIVE_OFFSET = 1000 * Number.EPSILON;

/**
 * How far to lift a hit point: more than its rounding error, which grows with
 * the scene.
 */
export function surfaceOffset(ray: Ray, hit: Hit, shape: Shape): number {
  return RELATIVE_OFFSET * (magnitude(ray.origin) + hit.t + shape.reach);
}
