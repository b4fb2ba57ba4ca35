import { vec3 } from 'gl-matrix';
import { createCamera, type Camera } from './camera/camera.ts';
import type { Scene } from './description.ts';
import { RELATIVE_OFFSET } from './interaction/hit.ts';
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
  /** Another table for the same tracer, with one more swap on top. */
  stagesWith: (swap: Swap) => Stages;
  camera: Camera;
  world: World;
  maxDepth: number;
  /** A primary ray skips this far, since the eye may lie on a surface. */
  eyeErrorBound: number;
  sampler: Sampler;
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

function stagesAndCamera(
  { camera, image }: Scene,
  swaps: readonly Swap[],
  precision?: Precision,
): Pick<Tracer, 'stages' | 'stagesWith' | 'camera'> {
  const stages = assembleStages(camera.handedness, swaps);
  return {
    stages,
    stagesWith: (swap) => assembleStages(camera.handedness, [...swaps, swap]),
    camera: createCamera(camera, image, stages, precision),
  };
}

/** The scene's tracer under other swaps. It shares the world. */
export function withSwaps(tracer: Tracer, scene: Scene, swaps: Swap[]): Tracer {
  return { ...tracer, ...stagesAndCamera(scene, swaps) };
}

export function createTracer(
  scene: Scene,
  {
    swaps = [],
    meshes = noMeshes,
    arrangement,
    cameraPrecision,
  }: TracerOptions = {},
): Tracer {
  const { eye, target } = scene.camera;
  return {
    ...stagesAndCamera(scene, swaps, cameraPrecision),
    world: createWorld(scene, arrangement ?? arrangeShapes(scene, meshes)),
    maxDepth: scene.image.maxDepth,
    eyeErrorBound:
      RELATIVE_OFFSET * (magnitude(eye) + vec3.distance(eye, target)),
    sampler: createSampler(scene.image),
    rays: 0,
  };
}
