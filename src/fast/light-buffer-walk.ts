import type { Tree } from '../tracer/bvh/walk.ts';
import type { Ray } from '../tracer/ray.ts';
import type { Shape } from '../tracer/shapes/shape.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { buildLightBuffer, columnOf, rowOf, type LightBuffer } from './light-buffer.ts';
import { current, faceCrossed, viewpointsOf, type OnFace, type Viewpoint } from './viewpoints.ts';
import { enterWideRoot, nextWideLeaf, type WideWalk } from './wide-walk.ts';

/** A scene's tree, with its light buffers. */
export interface ViewedTree extends Tree {
  shapes: Shape[];
  viewpoints: Viewpoint[];
  /** Six for each viewpoint. Each is built when enough rays have wanted it. */
  buffers: (LightBuffer | null)[];
  wanted: Int32Array;
}

/** All the light buffers of a scene together hold no more shapes than this. */
const MOST_SHAPES = 2 ** 19;
/** A light buffer costs about as much time and room as this many shapes, besides its own. */
const OVERHEAD = 1000;

export function withViewpoints({ bvh, nodes, entries, cache }: Tree, tracer: Tracer): ViewedTree {
  const viewpoints = viewpointsOf(tracer, bvh.boxes, MOST_SHAPES / (OVERHEAD + bvh.itemCount));
  const buffers = Array.from({ length: 6 * viewpoints.length }, () => null);
  const { shapes } = tracer.world;
  return { bvh, nodes, entries, cache, shapes, viewpoints, buffers, wanted: new Int32Array(buffers.length) };
}

/** A ray's way through one cell of a light buffer. */
interface Cursor extends OnFace {
  /** Null while the ray walks the tree instead. */
  buffer: LightBuffer | null;
  next: number;
  stop: number;
}

type BufferedWalk = WideWalk & { cursor: Cursor };

function addBuffer({ bvh, shapes, viewpoints, buffers }: ViewedTree, slot: number): void {
  buffers[slot] = buildLightBuffer(shapes, bvh.boxes, { ...viewpoints[Math.floor(slot / 6)]!, face: slot % 6 });
}

/** A cell with more shapes than this is quicker by the tree. */
const CROWDED = 100;

/**
 * Finds the ray's cell. False if that is crowded, or the viewpoint is in a
 * shape's box: it may lie on a surface there, where rounding decides each hit.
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

/** Like `startWideWalk`, but by a light buffer where there is one. */
export function startBufferedWalk(tree: ViewedTree, ray: Ray): BufferedWalk {
  const cursor: Cursor = { buffer: null, u: NaN, v: NaN, next: 0, stop: 0 };
  const walk = { tree, ray, answer: 0, first: 0, end: 0, cursor };
  const { viewpoint } = current;

  let missing = -1;
  if (viewpoint < tree.viewpoints.length) {
    const slot = 6 * viewpoint + faceCrossed(cursor, ray, viewpoint);
    const buffer = tree.buffers[slot] ?? null;
    if (buffer === null) missing = slot;
    else if (lookUp(cursor, buffer)) {
      cursor.buffer = buffer;
      return walk;
    }
  }

  walk.answer = enterWideRoot(tree, ray);
  if (missing >= 0 && ++tree.wanted[missing]! > OVERHEAD + tree.bvh.itemCount) addBuffer(tree, missing);
  return walk;
}

/** Like `nextWideLeaf`, for a walk begun by `startBufferedWalk`. */
export function nextBufferedLeaf(walk: BufferedWalk): boolean {
  const { cursor, ray } = walk;
  const { buffer, u, v } = cursor;
  if (buffer === null) return nextWideLeaf(walk);

  const { entries, spans } = buffer;
  while (cursor.next < cursor.stop) {
    const entry = entries[cursor.next++]!;
    const at = 5 * entry;
    if (spans[at]! > ray.maxt) break;
    if (u < spans[at + 1]! || u > spans[at + 2]!) continue;
    if (v < spans[at + 3]! || v > spans[at + 4]!) continue;
    walk.first = buffer.items[entry]!;
    walk.end = walk.first + 1;
    return true;
  }
  return false;
}
