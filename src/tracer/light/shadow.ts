import { vec3 } from 'gl-matrix';
import type { Hit } from '../hit.ts';
import { MISS, newRay } from '../ray.ts';
import { intersect } from '../shapes/shape.ts';
import type { Tracer } from '../tracer.ts';
import { magnitude } from '../vectors.ts';
import type { Light } from '../world.ts';

const shadowRay = newRay();

/**
 * A shadow ray stops this fraction short, so that a lamp placed on a wall is
 * not hidden by it.
 */
const CLEARANCE = 1e-12;

/** Whether any shape stands between a hit and a light. */
export function inShadow(tracer: Tracer, hit: Hit, light: Light): boolean {
  const { origin, direction } = shadowRay;
  tracer.rays++;

  vec3.copy(origin, hit.lifted);
  vec3.subtract(direction, light.position, origin);
  const distance = vec3.length(direction);
  vec3.scale(direction, direction, 1 / distance);
  shadowRay.maxt =
    distance - CLEARANCE * (distance + magnitude(light.position));

  for (const shape of tracer.world.shapes) {
    if (intersect(tracer.stages, shadowRay, shape) !== MISS) return true;
  }
  return false;
}
