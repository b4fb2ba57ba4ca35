import { vec3 } from 'gl-matrix';
import type { Bounce } from './bounce.ts';
import { createCamera, type Camera } from './camera/camera.ts';
import type { CameraDescription, Scene } from './description.ts';
import { RELATIVE_OFFSET } from './hit.ts';
import { newRay, type Ray } from './ray.ts';
import { createSampler, type Sampler } from './sampling/sampler.ts';
import type { MeshSource } from './shapes/create.ts';
import { assembleStages, type Stages, type Swap } from './stages.ts';
import { magnitude, type Precision } from './vectors.ts';
import {
  arrangeShapes,
  createWorld,
  type Arrangement,
  type World,
} from './world.ts';

/** A scene made ready for rays, with the stages that trace them. */
export interface Tracer {
  stages: Stages;
  camera: Camera;
  world: World;
  maxDepth: number;
  /**
   * Working space: the current sample, its ray, and one bounce for each depth.
   */
  sampler: Sampler;
  pixelRay: Ray;
  bounces: Bounce[];
  /** Primary, shadow and bounced rays cast so far. */
  rays: number;
}

export interface TracerOptions {
  swaps?: readonly Swap[];
  meshes?: MeshSource;
  /** The scene's shapes, if they have been arranged already. */
  arrangement?: Arrangement;
  cameraPrecision?: Precision;
}

function noMeshes(file: string): never {
  throw new Error(`The mesh "${file}" has not been loaded`);
}

/** It skips a rounding error's length, since the eye may lie on a surface. */
function newPixelRay({ eye, target }: CameraDescription): Ray {
  const ray = newRay();
  ray.mint = RELATIVE_OFFSET * (magnitude(eye) + vec3.distance(eye, target));
  return ray;
}

export function createTracer(
  scene: Scene,
  {
    swaps,
    meshes = noMeshes,
    arrangement,
    cameraPrecision,
  }: TracerOptions = {},
): Tracer {
  const stages = assembleStages(scene.camera.handedness, swaps);
  return {
    stages,
    camera: createCamera(scene.camera, scene.image, stages, cameraPrecision),
    world: createWorld(scene, arrangement ?? arrangeShapes(scene, meshes)),
    maxDepth: scene.image.maxDepth,
    sampler: createSampler(scene.image),
    pixelRay: newPixelRay(scene.camera),
    bounces: [],
    rays: 0,
  };
}
