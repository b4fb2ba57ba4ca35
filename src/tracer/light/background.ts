import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../vectors.ts';
import type { World } from '../world.ts';

/** The colour of a ray that escapes: `background` up to the horizon, turning to `sky` straight up. */
export function background(out: Vec3, world: World, direction: Vec3): Vec3 {
  const rise = Math.max(0, direction[1]);
  const haze = (1 - rise) * (1 - rise);
  vec3.lerp(out, world.sky, world.background, haze * haze);
  return out;
}
