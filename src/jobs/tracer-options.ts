import { vec3 } from 'gl-matrix';
import { rulesOf } from '../courses/rules.ts';
import { rayIn } from '../tracer/ray.ts';
import type { Assets } from '../tracer/assets.ts';
import type { Swap } from '../tracer/stages.ts';
import type { TracerOptions } from '../tracer/tracer.ts';
import { normalize } from '../tracer/vectors.ts';
import { arrangeShapes, type Arrangement } from '../tracer/world.ts';
import { swapsNamed } from '../variants/named-swaps.ts';
import type { Job } from './job.ts';

/** Makes each ray in single precision. The rest of the tracer works in double, and needs length 1 in double. */
const singlePrecisionRays: Swap = (stages) => {
  const single = rayIn(Float32Array);
  return {
    getRay(out, camera, x, y) {
      stages.getRay(single, camera, x, y);
      vec3.copy(out.origin, single.origin);
      normalize(out.direction, single.direction);
      return out;
    },
  };
};

let kept: { key: string; arrangement: Arrangement } | undefined;

/** A drag of the camera or a light leaves the shapes and their tree as they were. */
function arrangementOf({ scene, meshes = [], pictures = [], code }: Job, assets: Assets): Arrangement {
  // Reader code might write on the shapes.
  if (code) return arrangeShapes(scene, assets);
  const files = [
    meshes.map(({ name, key, data }) => [name, key, data.materials]),
    pictures.map(({ name, key }) => [name, key]),
  ];
  const key = JSON.stringify([scene.objects, scene.materials, scene.camera.handedness, files]);
  if (kept?.key !== key) kept = { key, arrangement: arrangeShapes(scene, assets) };
  return kept.arrangement;
}

const UNCHANGED: Swap = () => ({});

/** The options of the tracer that a job asks for, with one swap under the job's own, and any others on top. */
export function optionsFor(job: Job, assets: Assets, under = UNCHANGED, ...over: Swap[]): TracerOptions {
  const { scene, swaps = [], epsilon, float32 } = job;
  return {
    swaps: [
      ...rulesOf(scene),
      under,
      ...swapsNamed(swaps, epsilon),
      ...(float32 ? [singlePrecisionRays] : []),
      ...over,
    ],
    cameraPrecision: float32 ? Float32Array : Float64Array,
    arrangement: arrangementOf(job, assets),
    ...assets,
  };
}
