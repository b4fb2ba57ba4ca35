import { vec3 } from 'gl-matrix';
import { grey, ofSurface, type Buffer } from '../tracer/buffers.ts';
import type { Material } from '../tracer/materials/material.ts';
import type { Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3, normalize, type Vec3 } from '../tracer/vectors.ts';
import { reflectance } from './furnace.ts';

const [L, H] = [newVec3(), newVec3()];

/** One factor of Cook-Torrance, for the scene's first light. */
function factor(read: (stages: Stages, material: Material, N: Vec3, V: Vec3) => number): (tracer: Tracer) => Buffer {
  return (tracer) =>
    ofSurface(tracer, 0, (out, { material }, { point, normal, view }) => {
      vec3.subtract(L, tracer.world.lights[0]?.position ?? point, point);
      vec3.add(H, normalize(L, L), view);
      normalize(H, H);
      if (vec3.dot(normal, L) > 0) grey(out, read(tracer.stages, material, normal, view));
    });
}

const FURNACE_DIRECTIONS = 96;

export const facetBuffers = {
  'facet-d': (tracer) => ({
    ...factor((stages, { alpha }, N) => stages.distribution(vec3.dot(N, H), alpha))(tracer),
    toColor: (sample) => grey(sample, Math.sqrt(sample[0] / (1 + sample[0]))),
  }),
  'facet-g': factor(
    (stages, { alpha }, N, V) => stages.masking(vec3.dot(N, L), alpha) * stages.masking(vec3.dot(N, V), alpha),
  ),
  'facet-f': (tracer) => ({
    ...factor((stages, { ks }, _, V) => stages.schlick(ks[1], vec3.dot(V, H)))(tracer),
    gamma: 2.2,
  }),

  /** Every surface under an even white light of 1, which is shown as mid-grey. */
  furnace(tracer) {
    // The result depends only on the material and the angle, so each is worked out once.
    const known = new Map<Material, number[]>();
    return {
      ...ofSurface(tracer, 1, (out, { material }, { normal, view }) => {
        const byAngle = known.get(material) ?? [];
        known.set(material, byAngle);
        // A coarse frame makes do with fewer angles.
        const stride = Math.max(1, Math.round(tracer.sampler.spread));
        const wanted = stride * Math.ceil((vec3.dot(normal, view) * FURNACE_DIRECTIONS) / stride);
        const step = Math.min(FURNACE_DIRECTIONS, wanted);
        grey(out, (byAngle[step] ??= reflectance(tracer.stages, material, step / FURNACE_DIRECTIONS, 16)));
      }),
      toColor: (sample) => grey(sample, sample[0] / 2),
    };
  },
} satisfies Record<string, (tracer: Tracer) => Buffer>;
