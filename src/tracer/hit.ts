import { vec3 } from 'gl-matrix';
import { MISS, type Ray } from './ray.ts';
import { blendHit } from './shapes/mesh.ts';
import { latestWeights, outwardNormal, type Shape } from './shapes/shape.ts';
import type { Stages } from './stages.ts';
import type { Tracer } from './tracer.ts';
import { magnitude, newVec3, type Vec3 } from './vectors.ts';

/** Where a ray met a surface. */
export interface Hit {
  t: number;
  point: Vec3;
  /** Of length 1, on the side from which the ray came. */
  normal: Vec3;
  /** Of length 1, back along the ray. */
  view: Vec3;
  /** Whether the ray came from the shape's outer side. */
  entering: boolean;
  /** A hair off the surface. Rays that leave start here. */
  lifted: Vec3;
  /** Whether `normal` is a mesh's blended one. Only then is the rest set. */
  smooth: boolean;
  /** The triangle's own normal, on the side from which the ray came. */
  faceNormal: Vec3;
  /** From the point out to the curved surface that the normals describe. */
  bulge: Vec3;
}

export function newHit(): Hit {
  return {
    t: MISS,
    point: newVec3(),
    normal: newVec3(),
    view: newVec3(),
    entering: true,
    lifted: newVec3(),
    smooth: false,
    faceNormal: newVec3(),
    bulge: newVec3(),
  };
}

/**
 * The shape that the ray meets first, with the place in `hit`. Null if none.
 */
export function nearestHit(hit: Hit, tracer: Tracer, ray: Ray): Shape | null {
  const { stages } = tracer;
  const { maxt } = ray;
  const shape = stages.searchWorld(tracer, ray, false);
  hit.t = shape === null ? MISS : ray.maxt;
  ray.maxt = maxt;
  if (shape !== null) stages.describeHit(hit, stages, ray, shape);
  return shape;
}

/** Fills in the rest of a hit whose t is known. */
export function describeHit(
  hit: Hit,
  stages: Stages,
  ray: Ray,
  shape: Shape,
): void {
  const { point, normal, view } = hit;
  stages.pointAt(point, ray, hit.t);
  vec3.negate(view, ray.direction);

  outwardNormal(normal, stages, shape, point);
  hit.entering = vec3.dot(normal, view) >= 0;
  if (!hit.entering) vec3.negate(normal, normal);
  stages.liftHit(hit, ray, shape);

  hit.smooth =
    shape.type === 'mesh' &&
    shape.mesh.smooth &&
    blendHit(hit, shape.mesh, latestWeights);
  const { kr, kt } = shape.material;
  if (hit.smooth && kr + kt > 0) stages.bendNormal(hit);
}

/** A thousand times the rounding error of one operation on the number 1. */
export const RELATIVE_OFFSET = 1000 * Number.EPSILON;

/**
 * Lifts a hit by more than its rounding error, which grows with the numbers.
 */
export function liftHit(hit: Hit, ray: Ray, shape: Shape): void {
  const largest = magnitude(ray.origin) + hit.t + shape.reach;
  const offset = RELATIVE_OFFSET * largest;
  vec3.scaleAndAdd(hit.lifted, hit.point, hit.normal, offset);
  // A step back along the ray clears the other wall of a corner too.
  vec3.scaleAndAdd(hit.lifted, hit.lifted, hit.view, offset);
}
