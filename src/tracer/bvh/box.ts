import { MISS, type Ray } from '../ray.ts';
import { newVec3, type Vec3 } from '../vectors.ts';

/** Boxes, six numbers each: the lowest x, y and z, then the highest. */
export type Boxes = Float64Array;

/** What every box test of one ray shares. */
export interface BoxRay {
  ray: Ray;
  /** One over each part of the direction. */
  inverse: Vec3;
}

export function newBoxRay(ray: Ray): BoxRay {
  return aimBoxRay({ ray, inverse: newVec3() }, ray);
}

export function aimBoxRay(out: BoxRay, ray: Ray): BoxRay {
  out.ray = ray;
  out.inverse[0] = 1 / ray.direction[0];
  out.inverse[1] = 1 / ray.direction[1];
  out.inverse[2] = 1 / ray.direction[2];
  return out;
}

/** Lets a ray that touches a box within rounding count as a hit. */
const GENEROUS = 1 + 64 * Number.EPSILON;

/** The t at which a ray enters the box whose numbers start at `at`. */
export function intersectBox(boxes: Boxes, at: number, boxRay: BoxRay): number {
  const { ray, inverse } = boxRay;
  let enter = ray.mint;
  let leave = ray.maxt;

  for (let axis = 0; axis < 3; axis++) {
    const start = ray.origin[axis]!;
    const rate = inverse[axis]!;
    const nearSide = rate < 0 ? 3 : 0;
    const tIn = (boxes[at + axis + nearSide]! - start) * rate;
    const tOut = (boxes[at + axis + 3 - nearSide]! - start) * rate;
    // A ray that runs along a face gives NaN, which fails both tests.
    if (tIn > enter) enter = tIn;
    if (tOut < leave) leave = tOut;
  }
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
