import { vec3 } from 'gl-matrix';
import type { Camera } from '../camera/camera.ts';
import { pointAt, type Ray } from '../ray.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';

const focus = newVec3();

/**
 * Turns a pinhole ray into the ray from a point of the unit disk on the lens.
 */
export function getLensRay(ray: Ray, camera: Camera, disk: Vec3): Ray {
  const { s, u, f, aperture, focusDistance } = camera;
  pointAt(focus, ray, focusDistance / vec3.dot(ray.direction, f));

  vec3.scaleAndAdd(ray.origin, ray.origin, s, aperture * disk[0]);
  vec3.scaleAndAdd(ray.origin, ray.origin, u, aperture * disk[1]);
  vec3.subtract(ray.direction, focus, ray.origin);
  normalize(ray.direction, ray.direction);
  return ray;
}
