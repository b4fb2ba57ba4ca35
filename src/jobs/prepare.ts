import { specialize } from '../fast/specialize.ts';
import type { Program } from '../render/tile.ts';
import type { Assets } from '../tracer/assets.ts';
import type { Swap } from '../tracer/stages.ts';
import { createTracer } from '../tracer/tracer.ts';
import { loadAssets } from './assets.ts';
import type { Job } from './job.ts';
import { createProgram, type Integrators } from './program.ts';

export const BOTH_INTEGRATORS: Integrators = { create: createTracer, specialize };

/** `createProgram`, for a job of either integrator. */
export function programFor(job: Job, assets: Assets, readers?: Swap, ours?: Swap): Program {
  return createProgram(BOTH_INTEGRATORS, job, assets, readers, ours);
}

export async function prepareJob(job: Job, readers?: Swap, ours?: Swap): Promise<Program> {
  return programFor(job, await loadAssets(job), readers, ours);
}
