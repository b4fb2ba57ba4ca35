import { MISS, type Ray } from '../tracer/ray.ts';
import { intersect, newFacePoint, type FacePoint, type Shape } from '../tracer/shapes/shape.ts';
import { intersectTriangle, type Triangle } from '../tracer/shapes/triangle.ts';
import type { Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import type { Vec3 } from '../tracer/vectors.ts';
import { listedAlong, type BoxList } from './box-list.ts';
import { TIE } from './kernel/layout.ts';
import { maskFor } from './shape-masks.ts';
import type { Shortcuts } from './shortcuts.ts';
import { current } from './viewpoints.ts';
import { nextWideLeaf, type WideWalk } from './wide-walk.ts';

// A tie goes to the shape that is tested first, and the shortcuts test shapes in another order than the book. So each
// test looks a little past maxt, and a ray with a hit that close is searched again by the book. To a shadow ray, any
// hit is as good as another.

/** `inOrder` is whether a mesh's next triangle needs no watching. */
const search = { any: false, inOrder: false, tied: false };

/** Returns the maxt that it had. */
function lookPast(ray: Ray, safe: boolean): number {
  const { maxt } = ray;
  if (!safe) ray.maxt *= 1 + TIE;
  return maxt;
}

function noteTie(t: number, ray: Ray, maxt: number, safe: boolean): number {
  ray.maxt = maxt;
  if (!safe && t !== MISS && t > maxt * (1 - TIE)) search.tied = true;
  return t;
}

export function watchShape(this: Stages, ray: Ray, shape: Shape, any: boolean, place: FacePoint): number {
  const maxt = lookPast(ray, any);
  return noteTie(intersect.call(this, ray, shape, any, place), ray, maxt, any);
}

/** Within a leaf, the order is the book's. That spares a mesh whose every face has a twin for its other side. */
export function watchTriangle(ray: Ray, triangle: Triangle, weights: Vec3): number {
  const { inOrder } = search;
  const maxt = lookPast(ray, inOrder);
  const t = noteTie(intersectTriangle(ray, triangle, weights), ray, maxt, inOrder);
  if (t !== MISS) search.inOrder = true;
  return t;
}

export function nextWatchedLeaf(walk: WideWalk): boolean {
  search.inOrder = search.any;
  return nextWideLeaf(walk);
}

function searchList(this: Stages, list: BoxList, mask: number, ray: Ray, any: boolean, place: FacePoint): Shape | null {
  let found = null;
  for (; mask !== 0; mask &= mask - 1) {
    const shape = list.shapes[31 - Math.clz32(mask & -mask)]!;
    const t = watchShape.call(this, ray, shape, any, place);
    if (t === MISS) continue;
    if (any) return shape;
    ray.maxt = t;
    found = shape;
  }
  return found;
}

function searchParts(this: Stages, { world }: Tracer, ray: Ray, any: boolean, place: FacePoint): Shape | null {
  const { loose, list, masks, masked, tree } = world.cache as Shortcuts;
  const found = this.searchShapes(loose, 0, loose.length, ray, any, place);
  if (any && found !== null) return found;
  if (tree !== null) return this.searchTree(world.shapes, tree, ray, any, place) ?? found;
  if (list === null) return found;
  const { viewpoint } = current;
  const mask = viewpoint < masked ? maskFor(masks, viewpoint, ray) : listedAlong(list, ray);
  return searchList.call(this, list, mask, ray, any, place) ?? found;
}

/** A table for `searchByShortcuts` also says how to search without them. */
export type WithBook = Stages & { searchByBook: OmitThisParameter<Stages['searchWorld']> };

/** Like `searchWorld`, for a ray whose direction has length 1. */
export function searchByShortcuts(
  this: WithBook,
  tracer: Tracer,
  ray: Ray,
  any: boolean,
  place: FacePoint = newFacePoint(),
): Shape | null {
  if (tracer.world.cache !== null) {
    const { maxt } = ray;
    search.any = any;
    const found = searchParts.call(this, tracer, ray, any, place);
    if (any || !search.tied) {
      tracer.rays++;
      return found;
    }
    search.tied = false;
    ray.maxt = maxt;
  }
  return this.searchByBook(tracer, ray, any, place);
}
