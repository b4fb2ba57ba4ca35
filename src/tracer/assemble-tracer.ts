import { vec3 } from 'gl-matrix';
import { assembleTable } from './assemble.ts';
import { NO_ASSETS } from './assets.ts';
import { createCamera } from './camera/camera.ts';
import type { Scene } from './description.ts';
import { RELATIVE_OFFSET } from './interaction/hit.ts';
import { createSampler } from './sampling/sampler.ts';
import type { Stages, Swap } from './stages.ts';
import type { Tracer, TracerOptions } from './tracer.ts';
import { magnitude, type Precision } from './vectors.ts';
import { WHITTED_STAGES } from './whitted-stages.ts';
import { arrangeShapes, createWorld } from './world.ts';

export function stagesAndCamera(
  standard: Partial<Stages>,
  { camera, image }: Scene,
  swaps: readonly Swap[],
  precision?: Precision,
): Pick<Tracer, 'stages' | 'stagesWith' | 'camera'> {
  const stages = assembleTable(standard, camera.handedness, swaps);
  return {
    stages,
    stagesWith: (swap) =>
      assembleTable(standard, camera.handedness, [...swaps, swap]),
    camera: createCamera(camera, image, stages, precision),
  };
}

export function assembleTracer(
  standard: Partial<Stages>,
  scene: Scene,
  {
    swaps = [],
    meshes = NO_ASSETS.meshes,
    images = NO_ASSETS.images,
    arrangement,
    cameraPrecision,
  }: TracerOptions = {},
): Tracer {
  const { eye, target } = scene.camera;
  const assets = { meshes, images };
  return {
    ...stagesAndCamera(standard, scene, swaps, cameraPrecision),
    world: createWorld(
      scene,
      arrangement ?? arrangeShapes(scene, assets),
      assets,
    ),
    maxDepth: scene.image.maxDepth,
    clamp: scene.image.clamp ?? Infinity,
    eyeErrorBound:
      RELATIVE_OFFSET * (magnitude(eye) + vec3.distance(eye, target)),
    sampler: createSampler(scene.image),
    rays: 0,
  };
}

/** Like `createTracer`, for a page that has no use for the path integrator. */
export function createWhittedTracer(
  scene: Scene,
  options?: TracerOptions,
): Tracer {
  return assembleTracer(WHITTED_STAGES, scene, options);
}
