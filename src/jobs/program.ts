import type { RowTracer } from '../fast/fused-row.ts';
import { unboxVectors } from '../fast/unbox-vectors.ts';
import { traceTile, type Program, type Tile, type TracedTile } from '../render/tile.ts';
import { buffers } from '../tracer/buffers.ts';
import type { Assets } from '../tracer/assets.ts';
import type { createTracer, Tracer } from '../tracer/tracer.ts';
import type { Swap } from '../tracer/stages.ts';
import { facetBuffers } from '../variants/facet-buffers.ts';
import { gapBuffers } from '../variants/gap-buffers.ts';
import { pathBuffers } from '../variants/path-buffers.ts';
import type { Service } from '../workers/service.ts';
import { optionsFor } from './tracer-options.ts';
import type { Job } from './job.ts';
import { loadAssets } from './assets.ts';

/** How to make tracers. A worker that is given only one integrator's holds no code of the other's. */
export interface Integrators {
  create: typeof createTracer;
  specialize: (tracer: Tracer) => RowTracer;
}

/**
 * Makes a job ready to trace, once its files are at hand. `readers` puts in the reader's functions, and `ours` those
 * that they are compared with, if the tracer lacks them.
 */
export function createProgram(
  { create, specialize }: Integrators,
  job: Job,
  assets: Assets,
  readers?: Swap,
  ours?: Swap,
): Program {
  const { scene, buffer } = job;
  const tracerFor = (wanted: Job, under?: Swap): Tracer => create(scene, optionsFor(wanted, assets, under));
  const tracer = specialize(tracerFor(job, readers));
  if (buffer === 'color')
    return { tracer, buffer: { ...buffers.color(tracer, scene), traceCentres: tracer.traceCentres } };
  if (buffer === 'code-gap') return { tracer, buffer: gapBuffers['color-gap'](tracer, tracerFor(job, ours), job) };
  if (buffer === 'ray-gap' || buffer === 'color-gap')
    return { tracer, buffer: gapBuffers[buffer](tracer, specialize(tracerFor({ ...job, swaps: [] }, readers)), job) };
  return { tracer, buffer: { ...buffers, ...facetBuffers, ...pathBuffers }[buffer](tracer, scene) };
}

export function tileService(integrators: Integrators): Service<Job, Tile, TracedTile> {
  return async (job) => {
    unboxVectors(job.scene);
    const program = createProgram(integrators, job, await loadAssets(job));
    return (tile) => traceTile(program, tile);
  };
}
