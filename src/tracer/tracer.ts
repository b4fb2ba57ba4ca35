import type { Assets } from './assets.ts';
import type { Camera } from './camera/camera.ts';
import type { Scene } from './description.ts';
import { castPath } from './integrators/path.ts';
import type { Sampler } from './sampling/sampler.ts';
import { PATH, type Stages, type Swap } from './stages.ts';
import type { Precision } from './vectors.ts';
import { createWhittedTracer, stagesAndCamera } from './whitted-tracer.ts';
import type { Arrangement, World } from './world.ts';

/** A scene made ready for rays, with the stages that trace them. */
export interface Tracer {
  stages: Stages;
  /** Another table for the same tracer, with one more swap on top. */
  stagesWith: (swap: Swap) => Stages;
  camera: Camera;
  world: World;
  maxDepth: number;
  /** The most that one path may bring. */
  clamp: number;
  /** A primary ray skips this far, since the eye may lie on a surface. */
  eyeErrorBound: number;
  sampler: Sampler;
  /** Primary, shadow and bounced rays cast so far. */
  rays: number;
}

export interface TracerOptions extends Partial<Assets> {
  swaps?: readonly Swap[];
  /** The scene's shapes, if they have been arranged already. */
  arrangement?: Arrangement;
  cameraPrecision?: Precision;
}

/** Adds the path integrator's stages, and puts it to work if the scene asks. */
function withPaths({ image }: Scene, swaps: readonly Swap[]): Swap[] {
  const traced = image.integrator === 'path';
  return [() => (traced ? { ...PATH, castRay: castPath } : PATH), ...swaps];
}

/** The scene's tracer under other swaps. It shares the world. */
export function withSwaps(tracer: Tracer, scene: Scene, swaps: Swap[]): Tracer {
  return { ...tracer, ...stagesAndCamera(scene, withPaths(scene, swaps)) };
}

export function createTracer(
  scene: Scene,
  options: TracerOptions = {},
): Tracer {
  const swaps = withPaths(scene, options.swaps ?? []);
  return createWhittedTracer(scene, { ...options, swaps });
}
