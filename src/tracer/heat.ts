import { vec3 } from 'gl-matrix';
import { newVec3, type Vec3 } from './vectors.ts';

/**
 * Evenly spaced colours from nothing to the top of the scale. They get lighter
 * all the way.
 */
export const HEAT_STOPS = [
  [0.03, 0.03, 0.09],
  [0.27, 0.11, 0.5],
  [0.75, 0.2, 0.42],
  [0.98, 0.55, 0.13],
  [1, 0.97, 0.72],
].map((stop) => newVec3(stop));

/**
 * The colour for a fraction of the scale. Anything off the scale, NaN too, gets
 * the last one.
 */
export function heat(out: Vec3, fraction: number): Vec3 {
  const place = (fraction < 1 ? fraction : 1) * (HEAT_STOPS.length - 1);
  const below = HEAT_STOPS[Math.floor(place)] ?? out;
  vec3.lerp(out, below, HEAT_STOPS[Math.ceil(place)] ?? below, place % 1);
  return out;
}

/** The cost buffer's colours run from 1 test to 10 to this power. */
export const COST_DIGITS = 4;
