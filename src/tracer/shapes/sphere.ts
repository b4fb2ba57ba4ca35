import { vec3 } from 'gl-matrix';
import { inRange, MISS, type Ray } from '../ray.ts';
import { newVec3, type Vec3 } from '../vectors.ts';

export interface Sphere {
  center: Vec3;
  radius: number;
}

/** The first t in range at which the ray meets the sphere. */
export function intersectSphere(ray: Ray, sphere: Sphere): number {
  const { origin, direction } = ray;
  const { center, radius } = sphere;
  const toCenter = newVec3();
  const gap = newVec3();

  // The ray passes closest to the centre at t = closest, and misses it there by
  // `gap`.
  vec3.subtract(toCenter, center, origin);
  const closest = vec3.dot(toCenter, direction);
  vec3.scaleAndAdd(gap, toCenter, direction, -closest);

  const halfChordSquared = radius * radius - vec3.squaredLength(gap);
  if (halfChordSquared < 0) return MISS;
  const halfChord = Math.sqrt(halfChordSquared);

  if (inRange(ray, closest - halfChord)) return closest - halfChord;
  if (inRange(ray, closest + halfChord)) return closest + halfChord;
  return MISS;
}
