import { vec3 } from 'gl-matrix';
import type { Tree } from '../tracer/bvh/walk.ts';
import { addLight } from '../tracer/integrators/local-light.ts';
import { castRay } from '../tracer/integrators/whitted.ts';
import { nearestHit, type Hit } from '../tracer/interaction/hit.ts';
import { searchTree } from '../tracer/interaction/search.ts';
import type { Light } from '../tracer/lights/light.ts';
import type { Lobes } from '../tracer/materials/bsdf.ts';
import { copyRay, MISS, newRay, type Ray } from '../tracer/ray.ts';
import { traceSample } from '../tracer/sampling/sample-ray.ts';
import { intersectMesh, type Mesh } from '../tracer/shapes/mesh.ts';
import { newFacePoint, type FacePoint, type Shape } from '../tracer/shapes/shape.ts';
import { STANDARD, type Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3, type Vec3 } from '../tracer/vectors.ts';
import { intersectIfNear } from './bounding-sphere-test.ts';
import { intersectBoxBranchless } from './branchless-slab-test.ts';
import { fuse } from './fuse.ts';
import { nextBufferedLeaf, startBufferedWalk } from './light-buffer-walk.ts';
import { current, EYE, NO_VIEWPOINT } from './viewpoints.ts';

function nearestFromEye(this: Stages, hit: Hit, tracer: Tracer, ray: Ray): Shape | null {
  current.viewpoint = vec3.exactEquals(ray.origin, tracer.camera.eye) ? EYE : NO_VIEWPOINT;
  return nearestHit.call(this, hit, tracer, ray);
}

function addLightIfAny(this: Stages, out: Lobes, tracer: Tracer, hit: Hit, light: Light): boolean {
  // An area light draws a random number, which later rays count on.
  if (hit.material.black && light.radius === 0) return false;
  current.viewpoint = light.radius === 0 ? 1 + light.index : NO_VIEWPOINT;
  return addLight.call(this, out, tracer, hit, light);
}

// castRay and the walks of trees are fused apart from their callers, so that each is written once. An object that is
// handed to another function must exist, so these hand over copies, and the caller's own stay in variables.

function copyPlace(out: FacePoint, place: FacePoint): void {
  out.face = place.face;
  vec3.copy(out.weights, place.weights);
}

const treeRay = newRay();
const treePlace = newFacePoint();

function searchTreeApart(shapes: Shape[], tree: Tree, ray: Ray, any: boolean, place: FacePoint): Shape | null {
  const found = fusedTree(shapes, tree, copyRay(treeRay, ray), any, treePlace);
  if (found === null) return null;
  ray.maxt = treeRay.maxt;
  copyPlace(place, treePlace);
  return found;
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

const meshRay = newRay();
const meshPlace = newFacePoint();

function intersectMeshApart(ray: Ray, mesh: Mesh, any: boolean, place: FacePoint): number {
  const t = fusedMesh(copyRay(meshRay, ray), mesh, any, meshPlace);
  if (t !== MISS) copyPlace(place, meshPlace);
  return t;
}

const castingRay = newRay();
const castColor = newVec3();

function castRayApart(out: Vec3, tracer: Tracer, ray: Ray, depth: number, throughput: number): Vec3 {
  fusedCastRay(castColor, tracer, copyRay(castingRay, ray), depth, throughput);
  vec3.copy(out, castColor);
  return out;
}

function castRayByCopy(this: Stages, out: Vec3, tracer: Tracer, given: Ray, depth: number, throughput: number): Vec3 {
  vec3.copy(out, castRay.call(this, newVec3(), tracer, copyRay(newRay(), given), depth, throughput));
  return out;
}

const FAST = Object.freeze({
  ...STANDARD,
  castRay: castRayApart,
  nearestHit: nearestFromEye,
  addLight: addLightIfAny,
  searchTree: searchTreeApart,
  intersectMesh: intersectMeshApart,
  startWalk: startBufferedWalk,
  nextLeaf: nextBufferedLeaf,
});
const fusedTree = fuse(searchTreeByCopy, FAST);

/** A mesh's tree is deep, so neighbouring rays soon part ways in it. */
const IN_MESH = Object.freeze({ ...FAST, intersectBox: intersectBoxBranchless });
export const fusedMesh = fuse(intersectMesh, IN_MESH);

/** A shape in a tree has had its box tested, but one outside it has not. */
const OUTSIDE_TREE = Object.freeze({ ...FAST, intersect: intersectIfNear });
export const fusedCastRay = fuse(castRayByCopy, OUTSIDE_TREE);

export const fusedSample = fuse(traceSample, FAST);
