import { vec3 } from 'gl-matrix';
import type { Vec3 } from './vectors.ts';

/**
 * Turns an amount of light into a byte: clamp to [0, 1], apply gamma, round.
 * NaN becomes 0.
 */
export function encode(value: number, gamma: number): number {
  if (!(value > 0)) return 0;
  if (value >= 1) return 255;
  return Math.round(255 * (gamma === 1 ? value : value ** (1 / gamma)));
}

/** Moves each part of a unit vector from [−1, 1] into [0, 1]. */
export function directionToColor(out: Vec3, d: Vec3): Vec3 {
  vec3.set(out, d[0] * 0.5 + 0.5, d[1] * 0.5 + 0.5, d[2] * 0.5 + 0.5);
  return out;
}
