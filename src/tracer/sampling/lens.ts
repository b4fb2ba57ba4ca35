import { vec3 } from 'gl-matrix';
import type { Camera } from '../camera/camera.ts';
import type { Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';

/**
 * Turns a pinhole ray into the ray from a point of the unit disk on the lens.
 */
export function getLensRay(
  this: Stages,
  ray: Ray,
  camera: Camera,
  disk: Vec3,
): Ray {
  const { s, u, f, aperture, focusDistance } = camera;
  const t = focusDistance / vec3.dot(ray.direction, f);
  const focus = this.pointAt(newVec3(), ray, t);

  vec3.scaleAndAdd(ray.origin, ray.origin, s, aperture * disk[0]);
  vec3.scaleAndAdd(ray.origin, ray.origin, u, aperture * disk[1]);
  vec3.subtract(ray.direction, focus, ray.origin);
  normalize(ray.direction, ray.direction);
  return ray;
}
