import { MISS, type Ray } from '../ray.ts';

/** Boxes, six numbers each: the lowest x, y and z, then the highest. */
export type Boxes = Float64Array;

/** One axis of a ray, as a box test needs it. */
export interface Axis {
  start: number;
  /** One over the direction. */
  inverse: number;
  /** Which of a box's six numbers the ray meets first, and which last. */
  near: number;
  far: number;
}

export interface BoxRay {
  ray: Ray;
  x: Axis;
  y: Axis;
  z: Axis;
}

function axisOf(ray: Ray, index: 0 | 1 | 2): Axis {
  const inverse = 1 / ray.direction[index];
  const near = inverse < 0 ? index + 3 : index;
  return { start: ray.origin[index], inverse, near, far: 2 * index + 3 - near };
}

export function newBoxRay(ray: Ray): BoxRay {
  return { ray, x: axisOf(ray, 0), y: axisOf(ray, 1), z: axisOf(ray, 2) };
}

/** Lets a ray that touches a box within rounding count as a hit. */
export const GENEROUS = 1 + 64 * Number.EPSILON;

/** The t at which a ray enters the box whose numbers start at `at`. */
export function intersectBox(boxes: Boxes, at: number, boxRay: BoxRay): number {
  const { ray, x, y, z } = boxRay;
  const xIn = (boxes[at + x.near]! - x.start) * x.inverse;
  const yIn = (boxes[at + y.near]! - y.start) * y.inverse;
  const zIn = (boxes[at + z.near]! - z.start) * z.inverse;
  const xOut = (boxes[at + x.far]! - x.start) * x.inverse;
  const yOut = (boxes[at + y.far]! - y.start) * y.inverse;
  const zOut = (boxes[at + z.far]! - z.start) * z.inverse;

  // A ray that runs along a face gives NaN, which fails every comparison.
  let enter = ray.mint;
  let leave = ray.maxt;
  if (xIn > enter) enter = xIn;
  if (yIn > enter) enter = yIn;
  if (zIn > enter) enter = zIn;
  if (xOut < leave) leave = xOut;
  if (yOut < leave) leave = yOut;
  if (zOut < leave) leave = zOut;
  return enter <= leave * GENEROUS ? enter : MISS;
}

/** Makes a box hold nothing, ready to grow. */
export function emptyBox(boxes: Boxes, at: number): void {
  boxes[at] = boxes[at + 1] = boxes[at + 2] = Infinity;
  boxes[at + 3] = boxes[at + 4] = boxes[at + 5] = -Infinity;
}

/** Grows a box to hold another. With `high` 0, the other is a point. */
export function growBox(
  boxes: Boxes,
  at: number,
  others: ArrayLike<number>,
  from: number,
  high = 3,
): void {
  for (let axis = 0; axis < 3; axis++) {
    const least = others[from + axis]!;
    const most = others[from + axis + high]!;
    if (least < boxes[at + axis]!) boxes[at + axis] = least;
    if (most > boxes[at + axis + 3]!) boxes[at + axis + 3] = most;
  }
}

/** Half a box's surface area, which is proportional to the chance of a hit. */
export function boxArea(boxes: Boxes, at: number): number {
  const x = boxes[at + 3]! - boxes[at]!;
  const y = boxes[at + 4]! - boxes[at + 1]!;
  const z = boxes[at + 5]! - boxes[at + 2]!;
  return x * y + y * z + z * x;
}
