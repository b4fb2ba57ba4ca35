import { vec3 } from 'gl-matrix';
import { prepareRender } from '../render/job.ts';
import type { Program } from '../render/tile.ts';
import { createCamera } from '../tracer/camera/camera.ts';
import { isBufferName, type Buffer, type BufferName } from '../tracer/buffers.ts';
import type { Scene } from '../tracer/description.ts';
import { primaryRay, tracePixel } from '../tracer/pixel.ts';
import { newRay } from '../tracer/ray.ts';
import type { Swap } from '../tracer/stages.ts';
import { createTracer, type Tracer } from '../tracer/tracer.ts';
import { newVec3, normalize } from '../tracer/vectors.ts';
import { heat } from './heat.ts';
import { rayGap } from './ray-gap.ts';
import { swaps, type SwapName } from './swaps.ts';

/** How a figure's tracer differs from the standard one. */
export interface Setup {
  swaps?: readonly SwapName[];
  /** Rounds the camera's vectors and matrices, and the rays made from them, to single precision. */
  float32?: boolean;
  /** The gap, in pixels, at the top of the `ray-gap` colour scale. */
  gapScale?: number;
}

export interface FigureJob extends Setup {
  scene: Scene;
  buffer: FigureBufferName;
}

/** Makes each ray in single precision. The rest of the tracer works in double, and needs length 1 in double. */
const singlePrecisionRays: Swap = (stages) => {
  const single = newRay(Float32Array);
  return {
    getRay(out, camera, x, y) {
      stages.getRay(single, camera, x, y);
      vec3.copy(out.origin, single.origin);
      normalize(out.direction, single.direction);
      return out;
    },
  };
};

function tracerFor({ scene, float32 }: FigureJob, names: readonly SwapName[] = []): Tracer {
  const chosen = names.map((name) => swaps[name]);
  return float32 ? createTracer(scene, [...chosen, singlePrecisionRays], Float32Array) : createTracer(scene, chosen);
}

const first = newVec3();

/** Buffers that show how far a tracer with swapped stages strays from one without. */
const comparisons = {
  'ray-gap'(swapped, standard, { scene, gapScale = 1 }) {
    const exact = createCamera(scene.camera, scene.image);
    return {
      sample(out, i, j) {
        rayGap(out, exact, primaryRay(swapped, i, j).direction, primaryRay(standard, i, j).direction);
      },
      toColor: (sample) => heat(sample, sample[0] / gapScale),
    };
  },
  'color-gap': (swapped, standard, { scene }) => ({
    sample(out, i, j) {
      tracePixel(first, swapped, i, j);
      tracePixel(out, standard, i, j);
      vec3.set(out, Math.abs(first[0] - out[0]), Math.abs(first[1] - out[1]), Math.abs(first[2] - out[2]));
    },
    gamma: scene.image.gamma,
  }),
} satisfies Record<string, (swapped: Tracer, standard: Tracer, job: { scene: Scene } & Setup) => Buffer>;

export type FigureBufferName = BufferName | keyof typeof comparisons;

export function prepareFigure(job: FigureJob): Program {
  const { scene, buffer } = job;
  const tracer = tracerFor(job, job.swaps);
  if (isBufferName(buffer)) return prepareRender({ scene, buffer }, tracer);
  return { tracer, buffer: comparisons[buffer](tracer, tracerFor(job), job) };
}
