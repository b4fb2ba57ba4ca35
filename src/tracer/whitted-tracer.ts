import { vec3 } from 'gl-matrix';
import { NO_ASSETS } from './assets.ts';
import { createCamera } from './camera/camera.ts';
import type { Scene } from './description.ts';
import { RELATIVE_OFFSET } from './interaction/hit.ts';
import { createSampler } from './sampling/sampler.ts';
import type { Swap } from './stages.ts';
import type { Tracer, TracerOptions } from './tracer.ts';
import { magnitude, type Precision } from './vectors.ts';
import { whittedStages } from './whitted-stages.ts';
import { arrangeShapes, createWorld } from './world.ts';

export function stagesAndCamera(
  { camera, image }: Scene,
  swaps: readonly Swap[],
  precision?: Precision,
): Pick<Tracer, 'stages' | 'stagesWith' | 'camera'> {
  const stages = whittedStages(camera.handedness, swaps);
  return {
    stages,
    stagesWith: (swap) => whittedStages(camera.handedness, [...swaps, swap]),
    camera: createCamera(camera, image, stages, precision),
  };
}

/** Like `createTracer`, but any other integrator must come as a swap. */
export function createWhittedTracer(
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
    ...stagesAndCamera(scene, swaps, cameraPrecision),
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
