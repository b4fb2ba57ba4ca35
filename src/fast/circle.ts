import { vec3 } from 'gl-matrix';
import { newVec3, turnToAxis, type Vec3 } from '../tracer/vectors.ts';

const STEPS = 512;
const STEP = (2 * Math.PI) / STEPS;
const COSINES = new Float64Array(STEPS + 1).map((_, step) => Math.cos(STEP * (step + 0.5)));
const SINES = new Float64Array(STEPS + 1).map((_, step) => Math.sin(STEP * (step + 0.5)));

/**
 * The point of a circle at a share of the way round, from 0 to 1. It turns a point from a table by a small angle, in a
 * fifth of the time that `Math.cos` and `Math.sin` take, and differs from them only by rounding.
 */
export function onCircle(out: Vec3, radius: number, share: number): Vec3 {
  const step = (share * STEPS) | 0;
  const angle = STEP * (share * STEPS - step - 0.5);
  const squared = angle * angle;
  const cosine = 1 - squared * (1 / 2 - squared * (1 / 24));
  const sine = angle - angle * squared * (1 / 6 - squared * (1 / 120));
  const x = radius * COSINES[step]!;
  const y = radius * SINES[step]!;
  vec3.set(out, x * cosine - y * sine, y * cosine + x * sine, 0);
  return out;
}

/** `sampleCosine`, with that circle. */
export function sampleCosineByTable(out: Vec3, normal: Vec3, square: Vec3): Vec3 {
  const local = onCircle(newVec3(), Math.sqrt(square[0]), square[1]);
  local[2] = Math.sqrt(1 - square[0]);
  return turnToAxis(out, local, normal);
}
