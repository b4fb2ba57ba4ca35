import type { Job } from '../../src/jobs/job.ts';
import type { TilePool } from '../../src/render/frame.ts';
import { Pool } from '../../src/workers/pool.ts';
import { browserThreads, WORKERS } from '../../src/workers/browser.ts';
import { readerPool } from './reader-code.ts';

const STARTS = {
  whitted: () => new Worker(new URL('../../src/jobs/whitted.worker.ts', import.meta.url), { type: 'module' }),
  path: () => new Worker(new URL('../../src/jobs/path.worker.ts', import.meta.url), { type: 'module' }),
};

const integratorOf = ({ scene }: Job): keyof typeof STARTS => scene.image.integrator ?? 'whitted';

/** A pool for jobs that have this one's integrator. */
export function tilePool(job: Job, size: number, depth?: number): TilePool<Job> {
  return new Pool(size, browserThreads(STARTS[integratorOf(job)]), depth);
}

const pools: Partial<Record<keyof typeof STARTS, TilePool<Job>>> = {};

/** The page's pool for a job. */
export function poolFor(job: Job): TilePool<Job> {
  return job.code ? readerPool() : (pools[integratorOf(job)] ??= tilePool(job, WORKERS));
}

const REST_POLL_MS = 60;

/** Resolves once no picture is being traced. */
export async function poolsAtRest(): Promise<void> {
  do await new Promise((resume) => setTimeout(resume, REST_POLL_MS));
  while (Object.values(pools).some((pool) => pool.busy));
}
