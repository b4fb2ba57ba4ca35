import { vec3 } from 'gl-matrix';
import { newHit, type Hit } from './hit.ts';
import type { LocalLight } from './light/shade.ts';
import { newRay, type Ray } from './ray.ts';
import type { Tracer } from './tracer.ts';
import { newVec3, type Vec3 } from './vectors.ts';

/** Working space for one level of recursion, so that no ray allocates. */
export interface Bounce extends LocalLight {
  hit: Hit;
  mirrorRay: Ray;
  reflection: Vec3;
}

/**
 * The working space for a depth. After `castRay` hits a surface, it holds that
 * colour's terms.
 */
export function bounceAt(tracer: Tracer, depth: number): Bounce {
  return (tracer.bounces[depth] ??= {
    ambient: newVec3(),
    diffuse: newVec3(),
    specular: newVec3(),
    lit: 0,
    hit: newHit(),
    mirrorRay: newRay(),
    reflection: newVec3(),
  });
}

/** The colour seen along a ray that has already bounced `depth` times. */
export function castRay(
  out: Vec3,
  tracer: Tracer,
  ray: Ray,
  depth: number,
): Vec3 {
  const { stages } = tracer;
  const bounce = bounceAt(tracer, depth);
  const { hit, mirrorRay, reflection } = bounce;

  const shape = stages.nearestHit(hit, tracer, ray);
  if (!shape) return stages.background(out, tracer.world, ray.direction);

  const { material } = shape;
  stages.shade(bounce, tracer, ray, hit, material);

  if (material.kr > 0 && depth < tracer.maxDepth) {
    vec3.copy(mirrorRay.origin, hit.lifted);
    stages.reflect(mirrorRay.direction, ray.direction, hit.normal);
    stages.castRay(reflection, tracer, mirrorRay, depth + 1);
    vec3.scale(reflection, reflection, material.kr);
  } else {
    vec3.zero(reflection);
  }

  vec3.add(out, bounce.ambient, bounce.diffuse);
  vec3.add(out, out, bounce.specular);
  vec3.add(out, out, reflection);
  return out;
}
