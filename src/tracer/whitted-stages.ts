import { intersectBox } from './bvh/box.ts';
import { enterRoot, nextLeaf, startWalk } from './bvh/walk.ts';
import { getRay, getRayManual } from './camera/get-ray.ts';
import { pixelCentre } from './camera/viewport.ts';
import { worldToScreen } from './camera/world-to-screen.ts';
import type { Handedness } from './description.ts';
import { encode } from './encode.ts';
import { addLight, gatherLight, shade } from './integrators/local-light.ts';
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
import { lookUpEnvironment } from './lights/environment.ts';
import { pointOnLight } from './lights/light.ts';
import { inShadow } from './lights/shadow.ts';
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
import { specular, specularPhong } from './materials/specular.ts';
import { primaryRay, uvPixel } from './pixel.ts';
import { pointAt } from './ray.ts';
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
import { assembleTable } from './assemble.ts';
import type { Stages, Swap } from './stages.ts';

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
export const SCATTERING = Object.freeze({
  divideLight,
  relativeIor,
  fresnel,
  reflectedRay,
  refractedRay,
  refract,
  background,
  lookUpEnvironment,
});

/** All that Whitted's integrator needs, so that a page can do without the rest. */
export const WHITTED_STAGES = Object.freeze({
  ...FILM,
  ...SAMPLER,
  ...SEARCH,
  ...INTERACTION,
  ...LIGHTING,
  ...SCATTERING,
  ...WHITTED,
});

/** Like `assembleStages`, with none of the path integrator's. */
export function whittedStages(
  handedness: Handedness,
  swaps: readonly Swap[] = [],
): Stages {
  return assembleTable(WHITTED_STAGES, handedness, swaps);
}
