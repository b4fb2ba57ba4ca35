import { vec3 } from 'gl-matrix';
import type { Program } from '../render/tile.ts';
import { generatedMesh } from '../scene/generated-meshes.ts';
import { buffers, type Buffer, type BufferName } from '../tracer/buffers.ts';
import { createCamera } from '../tracer/camera/camera.ts';
import type { Scene } from '../tracer/description.ts';
import { heat } from '../tracer/heat.ts';
import { primaryRay } from '../tracer/pixel.ts';
import { newRay } from '../tracer/ray.ts';
import type { MeshSource } from '../tracer/shapes/create.ts';
import type { Swap } from '../tracer/stages.ts';
import { traceSample } from '../tracer/trace-sample.ts';
import { createTracer, type Tracer } from '../tracer/tracer.ts';
import { newVec3, normalize } from '../tracer/vectors.ts';
import { facetBuffers } from './facet-buffers.ts';
import { unpackMesh, type PackedMesh } from './packed-mesh.ts';
import { rayGap } from './ray-gap.ts';
import { swapsNamed, type SwapName } from './swaps.ts';

/** How a figure's tracer differs from the standard one. */
export interface Setup {
  swaps?: readonly SwapName[];
  /** The tolerance of those swaps that have one. */
  epsilon?: number;
  /** Rounds the camera's vectors and matrices, and the rays made from them, to single precision. */
  float32?: boolean;
  /** The gap, in pixels, at the top of the `ray-gap` colour scale. */
  gapScale?: number;
  /** A mesh that the reader brought. */
  mesh?: PackedMesh | undefined;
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

/** The tracer that a job asks for, with any further swaps on top. */
export async function tracerFor(job: FigureJob, ...more: Swap[]): Promise<Tracer> {
  const { scene, swaps = [], epsilon, float32, mesh } = job;
  const brought = mesh && (await unpackMesh(mesh));
  const meshes: MeshSource = (file) => (brought && file === mesh.name ? brought : generatedMesh(file));
  return createTracer(scene, {
    swaps: [...swapsNamed(swaps, epsilon), ...(float32 ? [singlePrecisionRays] : []), ...more],
    cameraPrecision: float32 ? Float32Array : Float64Array,
    meshes,
  });
}

const first = newVec3();

/** Buffers that show how far a tracer with swapped stages strays from one without. */
const comparisons = {
  'ray-gap'(swapped, standard, { scene, gapScale = 1 }) {
    const exact = createCamera(scene.camera, scene.image);
    return {
      sample: (out, i, j) =>
        rayGap(out, exact, primaryRay(swapped, i, j).direction, primaryRay(standard, i, j).direction),
      toColor: (sample) => heat(sample, sample[0] / gapScale),
    };
  },
  'color-gap': (swapped, standard, { scene }) => ({
    sample(out, i, j) {
      traceSample(first, swapped, i, j, 0);
      traceSample(out, standard, i, j, 0);
      vec3.set(out, Math.abs(first[0] - out[0]), Math.abs(first[1] - out[1]), Math.abs(first[2] - out[2]));
    },
    gamma: scene.image.gamma,
  }),
} satisfies Record<string, (swapped: Tracer, standard: Tracer, job: { scene: Scene } & Setup) => Buffer>;

export type FigureBufferName = BufferName | keyof typeof facetBuffers | keyof typeof comparisons;

export async function prepareFigure(job: FigureJob): Promise<Program> {
  const { scene, buffer } = job;
  const tracer = await tracerFor(job);
  if (buffer !== 'ray-gap' && buffer !== 'color-gap')
    return { tracer, buffer: { ...buffers, ...facetBuffers }[buffer](tracer, scene) };
  return { tracer, buffer: comparisons[buffer](tracer, await tracerFor({ ...job, swaps: [] }), job) };
}
