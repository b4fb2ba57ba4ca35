import type { Assets } from './assets.ts';
import type { Camera } from './camera/camera.ts';
import type { Scene } from './description.ts';
import { castPath } from './integrators/path.ts';
import type { Sampler } from './sampling/sampler.ts';
import { STANDARD, type Stages, type Swap } from './stages.ts';
import type { Precision } from './vectors.ts';
import { assembleTracer, stagesAndCamera } from './assemble-tracer.ts';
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

/** The path integrator takes the place of `castRay`. */
export const FOR_PATHS = Object.freeze({ ...STANDARD, castRay: castPath });

function standardFor({ image }: Scene): Partial<Stages> {
  return image.integrator === 'path' ? FOR_PATHS : STANDARD;
}

/** The scene's tracer under other swaps. It shares the world. */
export function withSwaps(tracer: Tracer, scene: Scene, swaps: Swap[]): Tracer {
  return { ...tracer, ...stagesAndCamera(standardFor(scene), scene, swaps) };
}

export function createTracer(scene: Scene, options?: TracerOptions): Tracer {
  return assembleTracer(standardFor(scene), scene, options);
}
