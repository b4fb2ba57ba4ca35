import type { Job } from '../../src/jobs/job.ts';
import type { TilePool } from '../../src/render/frame.ts';
import { Pool } from '../../src/workers/pool.ts';
import { browserThreads, WORKERS } from '../../src/workers/browser.ts';
import { readerPool } from './reader-code.ts';

export function tilePool(size: number, depth?: number): TilePool<Job> {
  const start = (): Worker =>
    new Worker(new URL('../../src/jobs/tiles.worker.ts', import.meta.url), { type: 'module' });
  return new Pool(size, browserThreads(start), depth);
}

const pools: { standard?: TilePool<Job>; altered?: TilePool<Job> } = {};

/**
 * The page's pool for a job. Swapped stages get workers of their own: an engine that has seen
 * only one function behind each stage can inline it.
 */
export function poolFor(job: Job): TilePool<Job> {
  if (job.code) return readerPool();
  const kind = job.swaps?.length || job.float32 || job.buffer === 'cost' ? 'altered' : 'standard';
  return (pools[kind] ??= tilePool(WORKERS));
}

const REST_POLL_MS = 60;

/** Resolves once no picture is being traced. */
export async function poolsAtRest(): Promise<void> {
  do await new Promise((resume) => setTimeout(resume, REST_POLL_MS));
  while (Object.values(pools).some((pool) => pool.busy));
}
