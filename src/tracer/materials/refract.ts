import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../vectors.ts';

// In all of these, the normal faces the incoming ray, and eta is the index of
// the side that the ray leaves over that of the side that it enters.

/** By Snell's law, the cosine of the angle beyond. NaN if no ray gets there. */
export function cosineBeyond(cosine: number, eta: number): number {
  return Math.sqrt(1 - eta * eta * (1 - cosine * cosine));
}

/** The direction beyond the surface. Null under total internal reflection. */
export function refract(
  out: Vec3,
  incoming: Vec3,
  normal: Vec3,
  eta: number,
): Vec3 | null {
  const cosIn = -vec3.dot(incoming, normal);
  const cosOut = cosineBeyond(cosIn, eta);
  if (Number.isNaN(cosOut)) return null;

  vec3.scale(out, incoming, eta);
  vec3.scaleAndAdd(out, out, normal, eta * cosIn - cosOut);
  return out;
}

/** The share of unpolarized light that a clear surface reflects. */
export function fresnel(cosIn: number, eta: number): number {
  const cosOut = cosineBeyond(cosIn, eta);
  if (!(cosOut > 0 && cosIn > 0)) return 1;

  const across = (eta * cosIn - cosOut) / (eta * cosIn + cosOut);
  const along = (cosIn - eta * cosOut) / (cosIn + eta * cosOut);
  return (across * across + along * along) / 2;
}
