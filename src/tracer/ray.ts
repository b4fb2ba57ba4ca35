import { vec3 } from 'gl-matrix';
import { newVec3, type Precision, type Vec3 } from './vectors.ts';

/** A half-line. Only the stretch from mint to maxt counts. */
export interface Ray {
  origin: Vec3;
  direction: Vec3; // always of length 1
  mint: number;
  maxt: number;
}

/** The t of a ray that hits nothing: farther than any real hit. */
export const MISS = Infinity;

export function newRay(precision: Precision = Float64Array): Ray {
  return {
    origin: newVec3([0, 0, 0], precision),
    direction: newVec3([0, 0, 1], precision),
    mint: 0,
    maxt: Infinity,
  };
}

/** The point p(t) = o + t·d. */
export function pointAt(out: Vec3, ray: Ray, t: number): Vec3 {
  const { origin, direction } = ray;
  vec3.scaleAndAdd(out, origin, direction, t);
  return out;
}

/** Whether t lies on the stretch of the ray that counts. NaN never does. */
export function inRange(ray: Ray, t: number): boolean {
  return t > ray.mint && t < ray.maxt;
}
