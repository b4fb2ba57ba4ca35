import { vec3 } from 'gl-matrix';
import { bounceAt } from './bounce.ts';
import type { Ray } from './ray.ts';
import type { Tracer } from './tracer.ts';
import type { Vec3 } from './vectors.ts';

/** The colour seen along a ray that has already bounced `depth` times. */
export function castRay(
  out: Vec3,
  tracer: Tracer,
  ray: Ray,
  depth: number,
): Vec3 {
  const { stages } = tracer;
  const bounce = bounceAt(tracer, depth);

  const shape = stages.nearestHit(bounce.hit, tracer, ray);
  if (!shape) return stages.background(out, tracer.world, ray.direction);
  stages.shade(bounce, tracer, bounce.hit, shape.material);

  vec3.zero(bounce.reflection);
  vec3.zero(bounce.refraction);
  stages.divideLight(bounce, tracer, shape.material);
  if (bounce.mirrored > 0) stages.traceReflection(bounce, tracer, ray);
  if (bounce.passed > 0) stages.traceRefraction(bounce, tracer, ray);

  vec3.add(out, bounce.ambient, bounce.diffuse);
  vec3.add(out, out, bounce.specular);
  vec3.add(out, out, bounce.reflection);
  vec3.add(out, out, bounce.refraction);
  return out;
}
