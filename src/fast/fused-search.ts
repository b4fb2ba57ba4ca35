import { vec3 } from 'gl-matrix';
import type { Tree } from '../tracer/bvh/walk.ts';
import { searchShapes, searchTree, searchWorld } from '../tracer/interaction/search.ts';
import { copyRay, MISS, newRay, type Ray } from '../tracer/ray.ts';
import { intersectInstance, type Instance } from '../tracer/shapes/instance.ts';
import { intersectMesh } from '../tracer/shapes/mesh.ts';
import { newFacePoint, type FacePoint, type Shape } from '../tracer/shapes/shape.ts';
import { MESH_SEARCH, SEARCH, STANDARD, type Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { fuse } from './fuse.ts';
import { nextBufferedLeaf, startBufferedWalk } from './light-buffer-walk.ts';
import { searchByShortcuts, watchShape, watchTriangle } from './shortcut-search.ts';
import { nextWideLeaf, startWideWalk } from './wide-walk.ts';

// These take no shortcuts, so they suit any ray and any swapped test.
export const meshSearch = fuse(intersectMesh, MESH_SEARCH);
const WITH_MESHES = Object.freeze({ ...SEARCH, intersectMesh: meshSearch });
const shapesSearch = fuse(searchShapes, WITH_MESHES);
const WITH_SHAPES = Object.freeze({ ...SEARCH, searchShapes: shapesSearch });
export const worldSearch = fuse(searchWorld, WITH_SHAPES);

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
  ...STANDARD,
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
  ...STANDARD,
  intersectTriangle: watchTriangle,
  startWalk: startWideWalk,
  nextLeaf: nextWideLeaf,
});
export const fusedInstance = fuse(intersectInstance, IN_INSTANCE);
