import { vec3, vec4 } from 'gl-matrix';
import type { Vec3 } from '../vectors.ts';
import type { Camera } from './camera.ts';

/**
 * Where a world point lands: screen x, screen y and depth. Null if it is not in
 * front of the eye.
 */
export function worldToScreen(
  out: Vec3,
  camera: Camera,
  point: Vec3,
): Vec3 | null {
  const { screenFromWorld, scratch: projected } = camera;

  vec4.set(projected, point[0], point[1], point[2], 1);
  vec4.transformMat4(projected, projected, screenFromWorld);

  const w = projected[3];
  if (w <= 0) return null;
  vec3.scale(out, projected, 1 / w);
  return out;
}
