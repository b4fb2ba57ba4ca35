import { vec3, vec4 } from 'gl-matrix';
import type { Ray } from '../ray.ts';
import { newVec3, normalize } from '../vectors.ts';
import type { Camera } from './camera.ts';

/** The ray through (x, y), by unprojection. */
export function getRay(
  out: Ray,
  camera: Camera,
  x: number,
  y: number,
  z = 0,
): Ray {
  const { eye, worldFromScreen, scratch: point } = camera;

  vec4.set(point, x, y, z, 1);
  vec4.transformMat4(point, point, worldFromScreen);
  vec4.scale(point, point, 1 / point[3]);

  vec3.copy(out.origin, eye);
  vec3.subtract(out.direction, point, eye);
  normalize(out.direction, out.direction);
  return out;
}

/** The ray through (x, y), from the camera's axes. */
export function getRayManual(
  out: Ray,
  camera: Camera,
  x: number,
  y: number,
): Ray {
  const { eye, s, u, f, tanHalfFov, aspect } = camera;

  const ndcX = (2 * x) / camera.width - 1;
  const ndcY = 1 - (2 * y) / camera.height;
  const a = ndcX * tanHalfFov * aspect;
  const b = ndcY * tanHalfFov;

  const sum = newVec3();
  vec3.copy(out.origin, eye);
  vec3.scaleAndAdd(sum, f, s, a);
  vec3.scaleAndAdd(sum, sum, u, b);
  normalize(out.direction, sum);
  return out;
}
