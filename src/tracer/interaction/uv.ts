import { vec3 } from 'gl-matrix';
import type { Shape } from '../shapes/shape.ts';
import { axesAround, newVec3, type Vec3 } from '../vectors.ts';
import type { Hit } from './hit.ts';

/**
 * Where a hit lies on its surface, as u and v. On a sphere they are the shares
 * of the way round from +x towards +z, and up from the lower pole. On a
 * triangle they are the weights of its second and third corners. On a plane or
 * a disk they are distances along two of its own axes.
 */
export function surfaceUv(out: Vec3, hit: Hit, shape: Shape): Vec3 {
  if (shape.type === 'triangle' || shape.type === 'mesh')
    return vec3.set(out, hit.weights[1], hit.weights[2], 0) as Vec3;

  const offset = newVec3(hit.point);
  if (shape.type !== 'plane') vec3.subtract(offset, offset, shape.center);
  if (shape.type === 'sphere') {
    const turn = Math.atan2(offset[2], offset[0]) / (2 * Math.PI);
    const rise = Math.atan2(Math.hypot(offset[0], offset[2]), -offset[1]);
    return vec3.set(out, turn < 0 ? turn + 1 : turn, rise / Math.PI, 0) as Vec3;
  }
  const [across, upward] = [newVec3(), newVec3()];
  axesAround(across, upward, shape.normal);
  vec3.set(out, vec3.dot(offset, across), vec3.dot(offset, upward), 0);
  return out;
}
