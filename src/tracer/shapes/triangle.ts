import { vec3 } from 'gl-matrix';
import { inRange, MISS, type Ray } from '../ray.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';

/** One corner, and the edges from it to the other two. */
export interface Triangle {
  v0: Vec3;
  e1: Vec3;
  e2: Vec3;
  /** NaN where the triangle has no area. */
  normal: Vec3;
}

export function createTriangle(v0: Vec3, v1: Vec3, v2: Vec3): Triangle {
  const triangle = {
    v0: newVec3(v0),
    e1: newVec3(),
    e2: newVec3(),
    normal: newVec3(),
  };
  vec3.subtract(triangle.e1, v1, v0);
  vec3.subtract(triangle.e2, v2, v0);
  vec3.cross(triangle.normal, triangle.e1, triangle.e2);
  normalize(triangle.normal, triangle.normal);
  return triangle;
}

/**
 * Neighbours overlap by this fraction of their size, so that rounding opens no
 * crack between them.
 */
const OVERLAP = 1e-9;

const T = newVec3();
const P = newVec3();
const Q = newVec3();

/**
 * Möller–Trumbore. On a hit, `weights` receives the barycentric weights of the
 * three corners.
 */
export function intersectTriangle(
  ray: Ray,
  triangle: Triangle,
  weights: Vec3,
): number {
  const { v0, e1, e2 } = triangle;
  vec3.cross(P, ray.direction, e2);
  const det = vec3.dot(P, e1);
  if (det === 0) return MISS;

  vec3.subtract(T, ray.origin, v0);
  const u = vec3.dot(P, T) / det;
  if (u < -OVERLAP || u > 1 + OVERLAP) return MISS;

  vec3.cross(Q, T, e1);
  const v = vec3.dot(Q, ray.direction) / det;
  if (v < -OVERLAP || u + v > 1 + OVERLAP) return MISS;

  const t = vec3.dot(Q, e2) / det;
  if (!inRange(ray, t)) return MISS;
  vec3.set(weights, 1 - u - v, u, v);
  return t;
}
