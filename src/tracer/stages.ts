import { divideLight, traceReflection, traceRefraction } from './bounce.ts';
import { intersectBox } from './bvh/box.ts';
import { nextLeaf, startWalk } from './bvh/walk.ts';
import { cameraStages, type CameraStages } from './camera/camera.ts';
import { getRay, getRayManual } from './camera/get-ray.ts';
import { pixelCentre } from './camera/viewport.ts';
import { worldToScreen } from './camera/world-to-screen.ts';
import { castRay } from './cast-ray.ts';
import type { Handedness } from './description.ts';
import { encode } from './encode.ts';
import { describeHit, liftHit, nearestHit } from './hit.ts';
import { background } from './light/background.ts';
import {
  cookTorrance,
  distribution,
  masking,
  schlick,
} from './light/microfacets.ts';
import { reflect } from './light/reflect.ts';
import { fresnel, refract } from './light/refract.ts';
import { addLight, lambert, respond, shade } from './light/shade.ts';
import { inShadow } from './light/shadow.ts';
import { specular, specularPhong } from './light/specular.ts';
import { pointAt } from './ray.ts';
import { pointOnLight } from './sampling/area-light.ts';
import { getLensRay } from './sampling/lens.ts';
import { samplePixel } from './sampling/patterns.ts';
import { searchShapes, searchTree, searchWorld } from './search.ts';
import { intersectDisk } from './shapes/disk.ts';
import { intersectMesh } from './shapes/mesh.ts';
import { intersectPlane } from './shapes/plane.ts';
import { intersect, sphereNormal } from './shapes/shape.ts';
import { intersectSphere } from './shapes/sphere.ts';
import { intersectTriangle } from './shapes/triangle.ts';
import { bendNormal, liftToCurve } from './smooth-shading.ts';

export const STANDARD = {
  // Rays. Built by hand, a direction never passes through world coordinates, so
  // it is exact anywhere.
  samplePixel,
  pixelCentre,
  getRay: getRayManual,
  /** The other way to make a ray, for a swap to put in getRay's place. */
  unproject: getRay,
  getLensRay,
  pointAt,
  worldToScreen,

  // Hits
  nearestHit,
  searchWorld,
  searchTree,
  searchShapes,
  startWalk,
  nextLeaf,
  intersectBox,
  intersect,
  intersectSphere,
  intersectPlane,
  intersectDisk,
  intersectTriangle,
  intersectMesh,
  describeHit,
  sphereNormal,
  liftHit,
  bendNormal,

  // Light
  shade,
  addLight,
  pointOnLight,
  lambert,
  inShadow,
  liftToCurve,
  respond,
  specular,
  specularPhong,
  cookTorrance,
  distribution,
  masking,
  schlick,

  // Bounces
  castRay,
  divideLight,
  fresnel,
  traceReflection,
  reflect,
  traceRefraction,
  refract,
  background,

  encode,
};

type StandardStages = typeof STANDARD;

/**
 * The table that a tracer is assembled from. Stages call each other through it,
 * so any can be swapped.
 */
export interface Stages extends CameraStages, StandardStages {}

/**
 * Replacements for some stages. It is given the table so far, so a replacement
 * can wrap the original.
 */
export type Swap = (stages: Stages) => Partial<Stages>;

export function assembleStages(
  handedness: Handedness,
  swaps: readonly Swap[] = [],
): Stages {
  const standard: Stages = { ...STANDARD, ...cameraStages(handedness) };
  return swaps.reduce<Stages>(
    (stages, swap) => ({ ...stages, ...swap(stages) }),
    standard,
  );
}
