import { vec3 } from 'gl-matrix';
import type { Buffer } from '../tracer/buffers.ts';
import { createCamera } from '../tracer/camera/camera.ts';
import type { Scene } from '../tracer/description.ts';
import { heat } from '../tracer/heat.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3 } from '../tracer/vectors.ts';
import { rayGap } from './ray-gap.ts';

const first = newVec3();

/** Buffers that show how far a tracer with swapped stages strays from one without. */
export const gapBuffers = {
  'ray-gap'(swapped, standard, { scene, gapScale = 1 }) {
    const exact = createCamera(scene.camera, scene.image);
    return {
      sample: (out, i, j) =>
        rayGap(
          out,
          exact,
          swapped.stages.primaryRay(swapped, i, j).direction,
          standard.stages.primaryRay(standard, i, j).direction,
        ),
      toColor: (sample) => heat(sample, sample[0] / gapScale),
    };
  },
  'color-gap': (swapped, standard, { scene }) => ({
    sample(out, i, j) {
      swapped.stages.traceSample(first, swapped, i, j, 0);
      standard.stages.traceSample(out, standard, i, j, 0);
      vec3.set(out, Math.abs(first[0] - out[0]), Math.abs(first[1] - out[1]), Math.abs(first[2] - out[2]));
    },
    gamma: scene.image.gamma,
  }),
} satisfies Record<string, (swapped: Tracer, standard: Tracer, job: { scene: Scene; gapScale?: number }) => Buffer>;
