import { vec3 } from 'gl-matrix';
import type { Material } from '../tracer/materials/material.ts';
import { reflect } from '../tracer/materials/reflect.ts';
import { newLobes } from '../tracer/materials/bsdf.ts';
import type { Stages } from '../tracer/stages.ts';
import { newVec3 } from '../tracer/vectors.ts';

const N = newVec3([0, 0, 1]);
const [V, incoming, H, L] = [newVec3(), newVec3(), newVec3(), newVec3()];
const lobes = newLobes();

/**
 * The green light that a material sends to a viewer when 1 arrives from every direction. It sums
 * over halfway vectors, crowded towards the normal, so that a narrow highlight is not stepped over.
 */
export function reflectance(stages: Stages, material: Material, viewCosine: number, steps: number): number {
  vec3.set(V, Math.sqrt(Math.max(0, 1 - viewCosine * viewCosine)), 0, viewCosine);
  vec3.negate(incoming, V);
  const rings = 8 * steps;
  let sum = 0;
  for (let ring = 0; ring < rings; ring++) {
    const share = (ring + 0.5) / rings;
    const tilt = (Math.PI / 2) * share * share;
    // The material is the same on both sides of the view, so half a turn is counted twice.
    const patch = Math.sin(tilt) * ((Math.PI * share) / rings) * ((2 * Math.PI) / steps);
    for (let step = 0; step < steps; step++) {
      const turn = (Math.PI * (step + 0.5)) / steps;
      vec3.set(H, Math.sin(tilt) * Math.cos(turn), Math.sin(tilt) * Math.sin(turn), Math.cos(tilt));
      if (reflect(L, incoming, H)[2] <= 0) continue;
      stages.evaluateBsdf(lobes, material, N, L, V);
      // A patch of halfway vectors mirrors the view into a patch 4(V·H) times as large.
      sum += (lobes.diffuse[1] + lobes.specular[1]) * 4 * vec3.dot(V, H) * patch;
    }
  }
  return sum / Math.PI;
}
