import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../vectors.ts';

/** Reverses the part of `incoming` that lies along the unit normal. */
export function reflect(out: Vec3, incoming: Vec3, normal: Vec3): Vec3 {
  const along = vec3.dot(incoming, normal);
  vec3.scaleAndAdd(out, incoming, normal, -2 * along);
  return out;
}
