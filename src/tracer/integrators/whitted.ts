import { vec3 } from 'gl-matrix';
import { newHit } from '../interaction/hit.ts';
import type { Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import type { Tracer } from '../tracer.ts';
import { newVec3, type Vec3 } from '../vectors.ts';
import { bounces } from './bounces.ts';

/** The colour seen along a ray that has already bounced `depth` times. */
export function castRay(
  this: Stages,
  out: Vec3,
  tracer: Tracer,
  ray: Ray,
  depth: number,
  throughput: number,
): Vec3 {
  const hit = newHit();
  if (!this.nearestHit(hit, tracer, ray))
    return this.background(out, tracer.world, ray.direction);

  this.shade(out, tracer, hit);
  if (depth >= tracer.maxDepth) return out;

  for (const next of this.bounces(ray, hit, depth, throughput)) {
    const seen = newVec3();
    this.castRay(seen, tracer, next.ray, depth + 1, next.throughput);
    vec3.scaleAndAdd(out, out, seen, next.share);
  }
  return out;
}

/** Whitted's integrator: local light, and a tree of mirrored and bent rays. */
export const WHITTED = Object.freeze({
  castRay,
  bounces,
});
