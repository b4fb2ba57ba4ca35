import { vec3 } from 'gl-matrix';
import type { Triple } from '../description.ts';
import type { Hit } from '../interaction/hit.ts';
import { newVec3, type Vec3 } from '../vectors.ts';

/** It fills space with cubes, and tints every other one. */
export interface Checker {
  size: number;
  tint: Vec3;
}

export type Texture = Checker;

export function createChecker({
  size,
  tint,
}: {
  size: number;
  tint: Triple;
}): Checker {
  return { size, tint: newVec3(tint) };
}

/** What multiplies the material's ka and kd at a hit. */
export function evaluateTexture(out: Vec3, hit: Hit): Vec3 {
  const { texture } = hit.material;
  vec3.set(out, 1, 1, 1);
  if (texture === null) return out;

  // On a floor between two layers of cubes, the hit itself could be in either.
  const point = hit.offsetOrigin;
  const cubes =
    Math.floor(point[0] / texture.size) +
    Math.floor(point[1] / texture.size) +
    Math.floor(point[2] / texture.size);
  if ((cubes & 1) === 1) vec3.copy(out, texture.tint);
  return out;
}
