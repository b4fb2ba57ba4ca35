import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../vectors.ts';
import type { World } from '../world.ts';

/**
 * The colour of a ray that escapes: `background` at the horizon, turning to
 * `sky` away from it.
 */
export function background(out: Vec3, world: World, direction: Vec3): Vec3 {
  const rise = Math.abs(direction[1]);
  const haze = 1 / (1 + 40 * rise * rise);
  vec3.lerp(out, world.sky, world.background, haze * (1 - rise));
  return out;
}
