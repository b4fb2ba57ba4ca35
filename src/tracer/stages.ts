import type { CameraStages } from './camera/camera.ts';
import type { Handedness } from './description.ts';
import {
  addLightSample,
  directLight,
  foundLight,
  powerHeuristic,
} from './integrators/direct-light.ts';
import {
  clampSample,
  extendPath,
  ROULETTE,
  tracePath,
  traceSimplePath,
} from './integrators/path.ts';
import { environmentDensity, sampleEnvironment } from './lights/environment.ts';
import { pointOnQuad, pointOnShape } from './lights/point-on-shape.ts';
import {
  emitterDensity,
  sampleEmitters,
  sampleLight,
  solidAngleDensity,
} from './lights/sample-light.ts';
import { brdf, bsdfAt, lambertBrdf } from './materials/brdf.ts';
import {
  bsdfDensity,
  sampleBsdf,
  sampleSpecular,
} from './materials/sample-bsdf.ts';
import {
  sampleVisibleNormal,
  visibleNormalDensity,
} from './materials/visible-normals.ts';
import { cosineDensity, sampleCosine } from './sampling/directions.ts';
import { weightedEstimate } from './sampling/estimate.ts';
import { assembleTable } from './assemble.ts';
import { WHITTED_STAGES } from './whitted-stages.ts';

/** These scatter a path. */
export const PATH_BSDF = Object.freeze({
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
  weightedEstimate,
});

/** These aim at a light. */
export const PATH_LIGHTS = Object.freeze({
  sampleLight,
  sampleEmitters,
  emitterDensity,
  solidAngleDensity,
  pointOnShape,
  pointOnQuad,
  sampleEnvironment,
  environmentDensity,
});

/** The path integrator, and the stages that only it calls. */
export const PATH = Object.freeze({
  tracePath,
  /** For a swap to put in tracePath's place. */
  traceSimplePath,
  extendPath,
  ...ROULETTE,
  clampSample,

  foundLight,
  directLight,
  addLightSample,
  lightWeight: powerHeuristic,
  bsdfWeight: powerHeuristic,
  ...PATH_BSDF,
  ...PATH_LIGHTS,
});

export const STANDARD = Object.freeze({
  ...WHITTED_STAGES,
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

/**
 * Replacements for some stages. It is given the stages so far, so a replacement
 * can wrap the original.
 */
export type Swap = (stages: BoundStages) => Partial<Stages>;

export function assembleStages(
  handedness: Handedness,
  swaps: readonly Swap[] = [],
): Stages {
  return assembleTable(STANDARD, handedness, swaps);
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
