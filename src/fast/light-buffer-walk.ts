import { newBoxRay } from '../tracer/bvh/box.ts';
import { nextLeaf, type Tree, type Walk } from '../tracer/bvh/walk.ts';
import type { Ray } from '../tracer/ray.ts';
import type { Stages } from '../tracer/stages.ts';
import { buildLightBuffer, columnOf, leafCount, rowOf, type LightBuffer } from './light-buffer.ts';
import { current, EYE, NO_VIEWPOINT, type TreeViews } from './viewpoints.ts';

// Most rays start at the eye or end at a light. Seen from there, a ray is a point, and the leaves that it may enter can
// be looked up instead of sought.

/** A ray's way through one cell of a light buffer. */
interface Cursor {
  /** Null while the ray walks the tree instead. */
  buffer: LightBuffer | null;
  u: number;
  v: number;
  next: number;
  stop: number;
  /** The ray's maxt as given, its nearest hit, and its maxt as last seen. */
  given: number;
  nearest: number;
  seen: number;
}

type BufferedWalk = Walk & { cursor: Cursor };

function onFace(cursor: Cursor, axis: number, along: number, u: number, v: number): number {
  const scale = 1 / Math.abs(along);
  cursor.u = u * scale;
  cursor.v = v * scale;
  return along > 0 ? axis : axis + 3;
}

/** The face that the ray crosses, seen from its viewpoint, with u and v. */
function faceOf(cursor: Cursor, { direction }: Ray, outward: number): number {
  const x = outward * direction[0];
  const y = outward * direction[1];
  const z = outward * direction[2];
  if (x * x > y * y && x * x > z * z) return onFace(cursor, 0, x, y, z);
  if (y * y > z * z) return onFace(cursor, 1, y, z, x);
  return onFace(cursor, 2, z, x, y);
}

function addBuffer(tree: Tree, { viewpoints, buffers }: TreeViews, slot: number): void {
  buffers[slot] = buildLightBuffer(tree.bvh, { ...viewpoints[Math.floor(slot / 6)]!, face: slot % 6 });
}

/** A cell with more leaves than this is quicker by the tree. */
const CROWDED = 100;
/** A light buffer costs about as much as this many walks, and one for each leaf. */
const OVERHEAD = 1000;

/**
 * Finds the ray's cell. False if that is crowded, or the viewpoint is in a
 * leaf's box: it may lie on a surface there, where rounding decides each hit.
 */
function lookUp(cursor: Cursor, buffer: LightBuffer): boolean {
  const { side, starts, entries, spans } = buffer;
  const cell = side * rowOf(buffer, cursor.v) + columnOf(buffer, cursor.u);
  cursor.next = starts[cell]!;
  cursor.stop = starts[cell + 1]!;
  const count = cursor.stop - cursor.next;
  if (count === 0) return true;
  return count <= CROWDED && spans[5 * entries[cursor.next]!]! > 0;
}

/** Like `startWalk`, but by a light buffer where there is one. */
export function startBufferedWalk(this: Stages, tree: Tree, ray: Ray): BufferedWalk {
  const cursor: Cursor = {
    buffer: null,
    u: NaN,
    v: NaN,
    next: 0,
    stop: 0,
    given: ray.maxt,
    nearest: Infinity,
    seen: ray.maxt,
  };
  const walk = { tree, boxRay: newBoxRay(ray), waiting: 0, first: 0, end: 0, cursor };
  const views = tree.cache as TreeViews;
  const { viewpoint } = current;

  let missing = -1;
  if (viewpoint !== NO_VIEWPOINT && viewpoint < views.viewpoints.length) {
    const slot = 6 * viewpoint + faceOf(cursor, ray, viewpoint === EYE ? 1 : -1);
    const buffer = views.buffers[slot] ?? null;
    if (buffer === null) missing = slot;
    else if (lookUp(cursor, buffer)) {
      cursor.buffer = buffer;
      return walk;
    }
  }

  this.enterRoot(walk);
  if (missing >= 0 && walk.waiting > 0 && ++views.wanted[missing]! > OVERHEAD + leafCount(tree.bvh))
    addBuffer(tree, views, missing);
  return walk;
}

/** Hits this close together, as a share of their distance, are a tie. */
const TIE = 1e-9;

/**
 * Takes note of any hit in the last leaf. A tie goes to whichever is met first,
 * so the tree must settle it, or the picture would depend on the way taken.
 */
function watchForTies(this: Stages, walk: BufferedWalk, ray: Ray): void {
  const { cursor } = walk;
  if (ray.maxt === cursor.seen) return;
  if (ray.maxt < cursor.nearest * (1 - TIE)) {
    cursor.nearest = ray.maxt;
    ray.maxt = cursor.seen = ray.maxt * (1 + TIE);
  } else {
    cursor.buffer = null;
    ray.maxt = cursor.given;
    this.enterRoot(walk);
  }
}

/** Like `nextLeaf`, for a walk begun by `startBufferedWalk`. */
export function nextBufferedLeaf(this: Stages, walk: BufferedWalk): boolean {
  const { cursor } = walk;
  const { ray } = walk.boxRay;
  if (cursor.buffer !== null) watchForTies.call(this, walk, ray);
  const { buffer, u, v } = cursor;
  if (buffer === null) return nextLeaf.call(this, walk);

  const { entries, spans } = buffer;
  while (cursor.next < cursor.stop) {
    const entry = entries[cursor.next++]!;
    const at = 5 * entry;
    if (spans[at]! > ray.maxt) break;
    if (u < spans[at + 1]! || u > spans[at + 2]!) continue;
    if (v < spans[at + 3]! || v > spans[at + 4]!) continue;
    const { links } = walk.tree.bvh;
    const node = buffer.leaves[entry]!;
    walk.first = links[2 * node]!;
    walk.end = walk.first + links[2 * node + 1]!;
    return true;
  }
  ray.maxt = Math.min(cursor.given, cursor.nearest);
  return false;
}
