import { createCamera, type Camera } from './camera/camera.ts';
import type { Bounce } from './cast-ray.ts';
import type { Scene } from './description.ts';
import { newRay, type Ray } from './ray.ts';
import { assembleStages, type Stages, type Swap } from './stages.ts';
import type { Precision } from './vectors.ts';
import { createWorld, type World } from './world.ts';

/** A scene made ready for rays, with the stages that trace them. */
export interface Tracer {
  stages: Stages;
  camera: Camera;
  world: World;
  maxDepth: number;
  /** Working space: the current pixel's ray, and one bounce for each depth. */
  pixelRay: Ray;
  bounces: Bounce[];
  /** Primary, shadow and mirror rays cast so far. */
  rays: number;
}

export function createTracer(
  scene: Scene,
  swaps: readonly Swap[] = [],
  cameraPrecision?: Precision,
): Tracer {
  const stages = assembleStages(scene.camera.handedness, swaps);
  return {
    stages,
    camera: createCamera(scene.camera, scene.image, stages, cameraPrecision),
    world: createWorld(scene),
    maxDepth: scene.image.maxDepth,
    pixelRay: newRay(),
    bounces: [],
    rays: 0,
  };
}
