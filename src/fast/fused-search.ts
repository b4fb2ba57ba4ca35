import { vec3 } from 'gl-matrix';
import type { Tree } from '../tracer/bvh/walk.ts';
import { searchShapes, searchTree, searchWorld } from '../tracer/interaction/search.ts';
import { copyRay, MISS, newRay, type Ray } from '../tracer/ray.ts';
import { intersectInstance, type Instance } from '../tracer/shapes/instance.ts';
import { intersectMesh } from '../tracer/shapes/mesh.ts';
import { newFacePoint, type FacePoint, type Shape } from '../tracer/shapes/shape.ts';
import { MESH_SEARCH, SEARCH, WHITTED_STAGES } from '../tracer/whitted-stages.ts';
import type { Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { fuse } from './fuse.ts';
import { nextBufferedLeaf, startBufferedWalk } from './light-buffer-walk.ts';
import { nextWatchedLeaf, searchByShortcuts, watchShape, watchTriangle, type WithBook } from './shortcut-search.ts';
import { current, NO_VIEWPOINT } from './viewpoints.ts';
import { startWideWalk } from './wide-walk.ts';

// These take no shortcuts, so they suit any ray.
export const meshSearch = fuse(intersectMesh, MESH_SEARCH);
const WITH_MESHES = Object.freeze({ ...SEARCH, intersectMesh: meshSearch });
const shapesSearch = fuse(searchShapes, WITH_MESHES);
const WITH_SHAPES = Object.freeze({ ...SEARCH, searchShapes: shapesSearch });
const worldSearch = fuse(searchWorld, WITH_SHAPES);

// The walks of trees are fused apart from their callers, so that each is written once. An object that is
// handed to another function must exist, so these hand over copies, and the caller's own stay in variables.

export function copyPlace(out: FacePoint, place: FacePoint): void {
  out.face = place.face;
  vec3.copy(out.weights, place.weights);
}

const lentRay = newRay();
const lentPlace = newFacePoint();

/** Takes back what a search found with the lent ray and place. */
function takeBack(found: Shape | null, ray: Ray, place: FacePoint): Shape | null {
  if (found === null) return null;
  ray.maxt = lentRay.maxt;
  copyPlace(place, lentPlace);
  return found;
}

function searchTreeApart(shapes: Shape[], tree: Tree, ray: Ray, any: boolean, place: FacePoint): Shape | null {
  return takeBack(fusedTree(shapes, tree, copyRay(lentRay, ray), any, lentPlace), ray, place);
}

function searchTreeByCopy(
  this: Stages,
  shapes: Shape[],
  tree: Tree,
  given: Ray,
  any: boolean,
  place: FacePoint,
): Shape | null {
  const ray = copyRay(newRay(), given);
  const found = searchTree.call(this, shapes, tree, ray, any, place);
  given.maxt = ray.maxt;
  return found;
}

function searchByBook(tracer: Tracer, ray: Ray, any: boolean, place: FacePoint): Shape | null {
  return takeBack(worldSearch(tracer, copyRay(lentRay, ray), any, lentPlace), ray, place);
}

const instanceRay = newRay();
const instancePlace = newFacePoint();

function intersectInstanceApart(ray: Ray, shape: Instance, any: boolean, place: FacePoint): number {
  const t = fusedInstance(copyRay(instanceRay, ray), shape, any, instancePlace);
  if (t !== MISS) copyPlace(place, instancePlace);
  return t;
}

/** Stands for a stage that cannot be reached, so that its code is not written out. */
export function unreachable(): number {
  return MISS;
}

/** The standard stages, with the fastest search. */
export const FAST_SEARCH = Object.freeze({
  ...WHITTED_STAGES,
  searchWorld: searchByShortcuts,
  searchByBook,
  searchTree: searchTreeApart,
  intersectInstance: intersectInstanceApart,
  // A mesh is always an instance.
  intersectMesh: unreachable,
});

const IN_TREE = Object.freeze({
  ...FAST_SEARCH,
  intersect: watchShape,
  startWalk: startBufferedWalk,
  nextLeaf: nextBufferedLeaf,
});
const fusedTree = fuse(searchTreeByCopy, IN_TREE);

const IN_INSTANCE = Object.freeze({
  ...WHITTED_STAGES,
  intersectTriangle: watchTriangle,
  startWalk: startWideWalk,
  nextLeaf: nextWatchedLeaf,
});
export const fusedInstance = fuse(intersectInstance, IN_INSTANCE);

function searchByCopy(this: WithBook, tracer: Tracer, given: Ray, any: boolean, place: FacePoint): Shape | null {
  const ray = copyRay(newRay(), given);
  const found = searchByShortcuts.call(this, tracer, ray, any, place);
  given.maxt = ray.maxt;
  return found;
}

const fusedWorld = fuse(searchByCopy, FAST_SEARCH);
const worldRay = newRay();
const worldPlace = newFacePoint();

export function searchWorldApart(
  tracer: Tracer,
  ray: Ray,
  any: boolean,
  place: FacePoint = newFacePoint(),
): Shape | null {
  const shape = fusedWorld(tracer, copyRay(worldRay, ray), any, worldPlace);
  if (any || shape === null) return shape;
  ray.maxt = worldRay.maxt;
  copyPlace(place, worldPlace);
  return shape;
}

/** `searchWorld` for whatever ray a swap makes. One that is not as the book defines it may hit a shape outside its box. */
export function searchAnyRay(tracer: Tracer, ray: Ray, any: boolean, place: FacePoint = newFacePoint()): Shape | null {
  const sound = Math.abs(vec3.squaredLength(ray.direction) - 1) < 1e-12 && ray.mint >= 0;
  if (!sound) return searchByBook(tracer, ray, any, place);
  current.viewpoint = NO_VIEWPOINT;
  return searchWorldApart(tracer, ray, any, place);
}
