import { vec3 } from 'gl-matrix';
import type { Camera } from '../tracer/camera/camera.ts';
import type { Vec3 } from '../tracer/vectors.ts';

/** How far along an axis a direction strays for each unit that it travels ahead. */
function slope(direction: Vec3, axis: Vec3, forward: Vec3): number {
  return vec3.dot(direction, axis) / vec3.dot(direction, forward);
}

/**
 * How far apart two directions pierce the camera's screen, in pixels: the distance, then the steps
 * to the right and down that lead from the second to the first.
 */
export function rayGap(out: Vec3, camera: Camera, first: Vec3, second: Vec3): Vec3 {
  const { s, u, f } = camera;
  const pixelsPerUnit = camera.height / 2 / camera.tanHalfFov;
  const right = pixelsPerUnit * (slope(first, s, f) - slope(second, s, f));
  const down = pixelsPerUnit * (slope(second, u, f) - slope(first, u, f));
  vec3.set(out, Math.sqrt(right * right + down * down), right, down);
  return out;
}
