import { vec3 } from 'gl-matrix';
import type { Stages } from '../stages.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';

// In both models N is the normal, L points to the light and V to the viewer.
// All have length 1.

/**
 * max(0, cosine) to the power ns. Powers are slow, so one under
 * e^−18.5, which is about 1e-8, is skipped.
 */
export function sharpen(cosine: number, ns: number): number {
  return ns * (1 - cosine) > 18.5 ? 0 : Math.max(0, cosine) ** ns;
}

/**
 * Blinn-Phong: brightest where the normal lies halfway between light and
 * viewer.
 */
export function specular(N: Vec3, L: Vec3, V: Vec3, ns: number): number {
  const H = newVec3();
  vec3.add(H, L, V);
  normalize(H, H);
  return sharpen(vec3.dot(N, H), ns);
}

/** Phong: brightest where the light's mirror direction meets the viewer. */
export function specularPhong(
  this: Stages,
  N: Vec3,
  L: Vec3,
  V: Vec3,
  ns: number,
): number {
  const incoming = newVec3();
  vec3.negate(incoming, L);
  const R = this.reflect(newVec3(), incoming, N);
  return sharpen(vec3.dot(R, V), ns);
}
