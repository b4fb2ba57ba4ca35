import { intersectBox } from './bvh/box.ts';
import { enterRoot, nextLeaf, startWalk } from './bvh/walk.ts';
import { cameraStages, type CameraStages } from './camera/camera.ts';
import { getRay, getRayManual } from './camera/get-ray.ts';
import { pixelCentre } from './camera/viewport.ts';
import { worldToScreen } from './camera/world-to-screen.ts';
import type { Handedness } from './description.ts';
import { encode } from './encode.ts';
import {
  addLightSample,
  directLight,
  foundLight,
  powerHeuristic,
} from './integrators/direct-light.ts';
import { addLight, gatherLight, shade } from './integrators/local-light.ts';
import {
  clampSample,
  extendPath,
  gentleRoulette,
  russianRoulette,
  tracePath,
  traceSimplePath,
} from './integrators/path.ts';
import { WHITTED } from './integrators/whitted.ts';
import { describeHit, nearestHit, offsetRayOrigin } from './interaction/hit.ts';
import { searchShapes, searchTree, searchWorld } from './interaction/search.ts';
import {
  bendNormal,
  blendHit,
  liftToCurve,
} from './interaction/smooth-shading.ts';
import { meshUv, quadUv, sphereUv, surfaceUv } from './interaction/uv.ts';
import { background } from './lights/background.ts';
import { emittedLight } from './lights/emitters.ts';
import {
  environmentDensity,
  lookUpEnvironment,
  sampleEnvironment,
} from './lights/environment.ts';
import { pointOnLight } from './lights/light.ts';
import { pointOnQuad, pointOnShape } from './lights/point-on-shape.ts';
import {
  emitterDensity,
  sampleEmitters,
  sampleLight,
  solidAngleDensity,
} from './lights/sample-light.ts';
import { inShadow } from './lights/shadow.ts';
import { brdf, bsdfAt, lambertBrdf } from './materials/brdf.ts';
import {
  divideLight,
  evaluateBsdf,
  lambert,
  reflectedRay,
  refractedRay,
  relativeIor,
} from './materials/bsdf.ts';
import {
  cookTorrance,
  distribution,
  masking,
  schlick,
} from './materials/microfacets.ts';
import { reflect } from './materials/reflect.ts';
import { fresnel, refract } from './materials/refract.ts';
import {
  bsdfDensity,
  sampleBsdf,
  sampleSpecular,
} from './materials/sample-bsdf.ts';
import { specular, specularPhong } from './materials/specular.ts';
import {
  sampleVisibleNormal,
  visibleNormalDensity,
} from './materials/visible-normals.ts';
import { primaryRay, uvPixel } from './pixel.ts';
import { pointAt } from './ray.ts';
import { cosineDensity, sampleCosine } from './sampling/directions.ts';
import { weightedEstimate } from './sampling/estimate.ts';
import { getLensRay } from './sampling/lens.ts';
import { samplePixel } from './sampling/patterns.ts';
import { sampleRay, traceSample } from './sampling/sample-ray.ts';
import { drawPoint } from './sampling/sampler.ts';
import { sobolPoint } from './sampling/sobol.ts';
import { intersectDisk } from './shapes/disk.ts';
import { intersectInstance } from './shapes/instance.ts';
import { intersectMesh } from './shapes/mesh.ts';
import { intersectPlane } from './shapes/plane.ts';
import { intersectQuad } from './shapes/quad.ts';
import {
  intersect,
  intersectShape,
  outwardNormal,
  sphereNormal,
} from './shapes/shape.ts';
import { intersectSolidBox } from './shapes/solid-box.ts';
import { intersectSphere } from './shapes/sphere.ts';
import { transformNormal } from './shapes/transform.ts';
import { intersectTriangle } from './shapes/triangle.ts';
import {
  lookUpBilinear,
  lookUpNearest,
  readTexel,
  srgbToLinear,
} from './textures/image.ts';
import { evaluateTexture, lookUpTexture } from './textures/texture.ts';
import { toneMap } from './tone-map.ts';

/** The stages that come before an integrator or after it. It calls none. */
export const FILM = Object.freeze({
  traceSample,
  sampleRay,
  primaryRay,
  uvPixel,
  pixelCentre,
  // Built by hand, a direction never passes through world coordinates, so it is
  // exact anywhere.
  getRay: getRayManual,
  /** The other way to make a ray, for a swap to put in getRay's place. */
  unproject: getRay,
  getLensRay,
  worldToScreen,
  toneMap,
  encode,
});

/** The stages that find a ray's hit on a mesh. They call no others. */
export const MESH_SEARCH = Object.freeze({
  intersectMesh,
  intersectTriangle,
  startWalk,
  enterRoot,
  nextLeaf,
  intersectBox,
});

/** The same for a whole scene. */
export const SEARCH = Object.freeze({
  ...MESH_SEARCH,
  searchWorld,
  searchTree,
  searchShapes,
  intersect,
  intersectInstance,
  intersectShape,
  intersectSphere,
  intersectPlane,
  intersectDisk,
  intersectQuad,
  intersectSolidBox,
  pointAt,
});

export const SAMPLER = Object.freeze({ drawPoint, samplePixel, sobolPoint });

/** With the search, these turn a ray into a hit. */
export const INTERACTION = Object.freeze({
  nearestHit,
  describeHit,
  outwardNormal,
  sphereNormal,
  transformNormal,
  offsetRayOrigin,
  blendHit,
  bendNormal,
  surfaceUv,
  sphereUv,
  quadUv,
  meshUv,
});

/** With the search and the sampler, these light a hit. */
export const LIGHTING = Object.freeze({
  shade,
  gatherLight,
  addLight,

  pointOnLight,
  inShadow,
  liftToCurve,
  emittedLight,

  evaluateTexture,
  lookUpTexture,
  lookUpNearest,
  lookUpBilinear,
  readTexel,
  srgbToLinear,

  evaluateBsdf,
  lambert,
  specular,
  specularPhong,
  reflect,
  cookTorrance,
  distribution,
  masking,
  schlick,
});

/** These send a ray on from a hit, or end it. */
const SCATTERING = Object.freeze({
  divideLight,
  relativeIor,
  fresnel,
  reflectedRay,
  refractedRay,
  refract,
  background,
  lookUpEnvironment,
});

/** The path integrator, and the stages that only it calls. */
export const PATH = Object.freeze({
  tracePath,
  /** For a swap to put in tracePath's place. */
  traceSimplePath,
  extendPath,
  russianRoulette: gentleRoulette,
  /** The rule that the gentle one is built on, and that a first tracer has. */
  plainRoulette: russianRoulette,
  clampSample,
  weightedEstimate,

  bsdfAt,
  brdf,
  lambertBrdf,
  sampleBsdf,
  sampleSpecular,
  bsdfDensity,
  sampleCosine,
  cosineDensity,
  sampleVisibleNormal,
  visibleNormalDensity,

  foundLight,
  directLight,
  addLightSample,
  lightWeight: powerHeuristic,
  bsdfWeight: powerHeuristic,
  sampleLight,
  sampleEmitters,
  emitterDensity,
  solidAngleDensity,
  pointOnShape,
  pointOnQuad,
  sampleEnvironment,
  environmentDensity,
});

export const STANDARD = Object.freeze({
  ...FILM,
  ...SAMPLER,
  ...SEARCH,
  ...INTERACTION,
  ...LIGHTING,
  ...SCATTERING,
  ...WHITTED,
  ...PATH,
});

type StandardStages = {
  -readonly [Name in keyof typeof STANDARD]: (typeof STANDARD)[Name];
};

/**
 * The table that a tracer is assembled from. A stage calls the others through
 * `this`, which is the table, so any can be swapped.
 */
export interface Stages extends CameraStages, StandardStages {}

/** Stages that can be called apart from their table. */
export type BoundStages = {
  [Name in keyof Stages]: OmitThisParameter<Stages[Name]>;
};

export function bindStages(table: Stages): BoundStages {
  const bound = Object.entries(table).map(
    ([name, stage]: [string, () => unknown]) => [name, stage.bind(table)],
  );
  return Object.fromEntries(bound) as BoundStages;
}

/**
 * Replacements for some stages. It is given the stages so far, so a replacement
 * can wrap the original.
 */
export type Swap = (stages: BoundStages) => Partial<Stages>;

export function assembleStages(
  handedness: Handedness,
  swaps: readonly Swap[] = [],
): Stages {
  const table: Stages = { ...STANDARD, ...cameraStages(handedness) };
  // A wrapped stage must still find the finished table in `this`.
  for (const swap of swaps) Object.assign(table, swap(bindStages(table)));
  return table;
}

/** The stages that fill in their first argument, and return it. */
export const FILLS_FIRST_ARGUMENT: readonly (keyof Stages)[] = [
  'lookAt',
  'perspective',
  'viewport',
  'worldToScreen',
  'getRay',
  'unproject',
  'getLensRay',
  'uvPixel',
  'samplePixel',
  'pointAt',
  'sphereNormal',
  'reflect',
  'refract',
  'transformNormal',
  'sphereUv',
  'quadUv',
  'meshUv',
  'lookUpNearest',
  'lookUpBilinear',
  'lambertBrdf',
  'sampleCosine',
  'sampleVisibleNormal',
  'sampleEnvironment',
  'pointOnQuad',
  'sobolPoint',
];

/** The stages that change a picture only if `unproject` makes its rays. */
export const NEEDS_UNPROJECTION: readonly (keyof Stages)[] = [
  'perspective',
  'viewport',
];
