import type { Boxes } from '../tracer/bvh/box.ts';
import type { Ray } from '../tracer/ray.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { magnitude, type Vec3 } from '../tracer/vectors.ts';

// Most of Whitted's rays start at the eye or end at a light. Seen from there, a ray is a point on a face of a cube.
// Faces 0, 1 and 2 look along +x, +y and +z, and 3, 4 and 5 the other way. A point (u, v) of a face has the next two
// axes' parts of the direction, over the part along the face's.

export interface Viewpoint {
  point: Vec3;
  /** How far from it the rays may really pass. */
  error: number;
}

/** The eye is viewpoint 0, and the lights follow. */
export const EYE = 0;
/** It comes after any that a scene can have. */
export const NO_VIEWPOINT = 2 ** 20;
/** Which viewpoint the ray that is about to be traced goes through. */
export const current = { viewpoint: NO_VIEWPOINT };

/** A hundred times as far as a shadow ray stops short of its light. */
const ERROR = 1e-10;

/** The first few viewpoints, for looking at what lies in a box. */
export function viewpointsOf({ camera, world }: Tracer, box: Boxes, most: number): Viewpoint[] {
  const size = Math.max(...box.subarray(0, 6).map(Math.abs));
  const points = [camera.eye, ...world.lights.map(({ position }) => position)].slice(0, most);
  return points.map((point) => ({ point, error: ERROR * (magnitude(point) + size) }));
}

export interface OnFace {
  u: number;
  v: number;
}

function onFace(out: OnFace, axis: number, along: number, u: number, v: number): number {
  const scale = 1 / Math.abs(along);
  out.u = u * scale;
  out.v = v * scale;
  return along > 0 ? axis : axis + 3;
}

/** The face that a ray crosses, seen from its viewpoint, with the point in `out`. */
export function faceCrossed(out: OnFace, { direction }: Ray, viewpoint: number): number {
  const outward = viewpoint === EYE ? 1 : -1;
  const x = outward * direction[0];
  const y = outward * direction[1];
  const z = outward * direction[2];
  if (x * x > y * y && x * x > z * z) return onFace(out, 0, x, y, z);
  if (y * y > z * z) return onFace(out, 1, y, z, x);
  return onFace(out, 2, z, x, y);
}

export type Window = Viewpoint & { face: number };

/** More than a number loses by being stored in float32. */
const MARGIN = 1e-6;

/** Writes a box's distance, its least and most u, and its least and most v. False if the face does not see it. */
export function project(
  out: Float32Array,
  at: number,
  boxes: Boxes,
  from: number,
  { point, error, face }: Window,
): boolean {
  const axis = face % 3;
  const low = boxes[from + axis]! - point[axis]! - error;
  const high = boxes[from + axis + 3]! - point[axis]! + error;
  const near = Math.max(0, face < 3 ? low : -high);
  const far = face < 3 ? high : -low;
  if (!(far > 0)) return false;

  let squared = near * near;
  for (let turn = 1; turn < 3; turn++) {
    const across = (axis + turn) % 3;
    const least = boxes[from + across]! - point[across]! - error;
    const most = boxes[from + across + 3]! - point[across]! + error;
    const start = least / (least < 0 ? near : far) - MARGIN;
    const end = most / (most > 0 ? near : far) + MARGIN;
    if (start > 1 || end < -1) return false;
    out[at + 2 * turn - 1] = Math.max(-1 - MARGIN, start);
    out[at + 2 * turn] = Math.min(1 + MARGIN, end);
    const gap = Math.max(0, least, -most);
    squared += gap * gap;
  }
  // Beyond the range of float32, a distance must err on the near side.
  const distance = Math.sqrt(squared) * (1 - MARGIN);
  out[at] = distance < 1e-30 ? 0 : Math.min(1e30, distance);
  return true;
}
