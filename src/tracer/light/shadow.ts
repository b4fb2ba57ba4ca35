import { vec3 } from 'gl-matrix';
import type { Hit } from '../hit.ts';
import { newRay } from '../ray.ts';
import type { Tracer } from '../tracer.ts';
import { magnitude, newVec3, type Vec3 } from '../vectors.ts';

const toLamp = newVec3();
const shadowRay = newRay();
/**
 * Stopping this fraction short keeps a wall from hiding a lamp placed on it.
 */
const SHORT = 1e-12;

/** Whether any shape stands between a hit and a lamp. */
export function inShadow(tracer: Tracer, hit: Hit, lamp: Vec3): boolean {
  const { origin, direction } = shadowRay;
  vec3.copy(origin, hit.lifted);
  if (hit.smooth) tracer.stages.liftToCurve(origin, hit, lamp);
  vec3.subtract(toLamp, lamp, origin);
  const distance = vec3.length(toLamp);
  vec3.scale(direction, toLamp, 1 / distance);
  shadowRay.maxt = distance - SHORT * (distance + magnitude(lamp));

  return tracer.stages.searchWorld(tracer, shadowRay, true) !== null;
}
