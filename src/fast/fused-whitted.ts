import { vec3 } from 'gl-matrix';
import { addLight } from '../tracer/integrators/local-light.ts';
import { castRay } from '../tracer/integrators/whitted.ts';
import { nearestHit, type Hit } from '../tracer/interaction/hit.ts';
import type { Light } from '../tracer/lights/light.ts';
import type { Lobes } from '../tracer/materials/bsdf.ts';
import { copyRay, newRay, type Ray } from '../tracer/ray.ts';
import { traceSample } from '../tracer/sampling/sample-ray.ts';
import { newFacePoint, type FacePoint, type Shape } from '../tracer/shapes/shape.ts';
import { WHITTED_STAGES } from '../tracer/whitted-stages.ts';
import type { Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3, type Vec3 } from '../tracer/vectors.ts';
import { fuse } from './fuse.ts';
import { copyPlace, FAST_SEARCH, unreachable } from './fused-search.ts';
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

/** Both integrators here are for scenes with no pictures in them. */
const NO_PICTURES = Object.freeze({
  surfaceUv: unreachable,
  lookUpTexture: unreachable,
  lookUpEnvironment: unreachable,
});

const FAST_WHITTED = Object.freeze({
  ...FAST_SEARCH,
  nearestHit: nearestFromEye,
  castRay: castRayApart,
  addLight: addLightIfAny,
  ...NO_PICTURES,
});
export const fusedCastRay = fuse(castRayByCopy, FAST_WHITTED);
export const fusedSample = fuse(traceSample, FAST_WHITTED);

/** The place is often a whole hit, which would have to exist if it were handed over. */
function searchByTable(tracer: Tracer, ray: Ray, any: boolean, place: FacePoint = newFacePoint()): Shape | null {
  const own = newFacePoint();
  const found = tracer.stages.searchWorld(tracer, ray, any, own);
  copyPlace(place, own);
  return found;
}

const AROUND_SEARCH = Object.freeze({ ...WHITTED_STAGES, searchWorld: searchByTable, ...NO_PICTURES });
/** All of `castRay` but the search, which is the tracer's own, with any swaps. */
export const fusedAroundSearch = fuse(castRay, AROUND_SEARCH);
