import { GENEROUS, type Axis, type BoxRay, type Boxes } from '../tracer/bvh/box.ts';
import { MISS } from '../tracer/ray.ts';

function crossing(side: number, axis: Axis): number {
  return (side - axis.start) * axis.inverse;
}

const pair = new Float64Array(2);

function later(t: number, other: number): number {
  pair[0] = t;
  pair[1] = other;
  return pair[+(other > t)]!;
}

/** 1 if the ray leaves a slab before any of three moments, or else 0. */
function leavesBefore(out: number, a: number, b: number, c: number): number {
  const leave = out * GENEROUS;
  return +(a > leave) | +(b > leave) | +(c > leave);
}

/**
 * The same answer as `intersectBox`, with one branch instead of seven. For
 * scattered rays, the processor guesses those wrong half the time.
 */
export function intersectBoxBranchless(boxes: Boxes, at: number, { ray, x, y, z }: BoxRay): number {
  const { mint, maxt } = ray;
  const xIn = crossing(boxes[at + x.near]!, x);
  const yIn = crossing(boxes[at + y.near]!, y);
  const zIn = crossing(boxes[at + z.near]!, z);
  const misses =
    leavesBefore(crossing(boxes[at + x.far]!, x), mint, yIn, zIn) |
    leavesBefore(crossing(boxes[at + y.far]!, y), mint, zIn, xIn) |
    leavesBefore(crossing(boxes[at + z.far]!, z), mint, xIn, yIn) |
    leavesBefore(maxt, xIn, yIn, zIn);
  return misses ? MISS : later(later(later(mint, xIn), yIn), zIn);
}
