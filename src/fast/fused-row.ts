import { copyRay, newRay } from '../tracer/ray.ts';
import { startSample } from '../tracer/sampling/sampler.ts';
import type { Stages } from '../tracer/stages.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3 } from '../tracer/vectors.ts';
import { WHITTED_STAGES } from '../tracer/whitted-stages.ts';
import { fuse } from './fuse.ts';
import { fusedCastRay } from './fused-whitted.ts';

/** A tracer that may have a quicker way to trace many pixels than one by one. */
export interface RowTracer extends Tracer {
  traceCentres?: typeof fusedCentres;
}

// Making a ray is one chain of divisions and a square root. The processor overlaps such chains only if they are close
// together, so the rays are made in batches, and then cast.
const BATCH = 32;
const rays = Array.from({ length: BATCH }, newRay);
const color = newVec3();

/** The colours through a pinhole, three values to a pixel, at the centres of some columns of row j. */
function traceCentres(this: Stages, values: Float64Array, tracer: Tracer, columns: Float64Array, j: number): void {
  for (let first = 0; first < columns.length; first += BATCH) {
    const end = Math.min(columns.length, first + BATCH);
    for (let at = first; at < end; at++) copyRay(rays[at - first]!, this.primaryRay(tracer, columns[at]!, j));
    for (let at = first; at < end; at++) {
      startSample(tracer.sampler, columns[at]!, j, 0);
      fusedCastRay(color, tracer, rays[at - first]!, 0, 1);
      values[3 * at] = color[0];
      values[3 * at + 1] = color[1];
      values[3 * at + 2] = color[2];
    }
  }
}

export const fusedCentres = fuse(traceCentres, WHITTED_STAGES);
