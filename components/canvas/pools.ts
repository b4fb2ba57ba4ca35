import type { FigureJob } from '../../src/lessons/figure-job.ts';
import type { TilePool } from '../../src/render/frame.ts';
import { Pool } from '../../src/render/pool.ts';

const MOST_WORKERS = 6;

export function workerPool(size: number): TilePool<FigureJob> {
  return new Pool(size, ({ onReply, onError }) => {
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<Parameters<typeof onReply>[0]>) => onReply(data);
    worker.onerror = (event) => onError(new Error(event.message));
    return { post: (message) => worker.postMessage(message), stop: () => worker.terminate() };
  });
}

const pools: { standard?: TilePool<FigureJob>; altered?: TilePool<FigureJob> } = {};

/**
 * The page's pool for a job. Swapped stages get workers of their own: an engine that has seen
 * only one function behind each stage can inline it.
 */
export function poolFor(job: FigureJob): TilePool<FigureJob> {
  const lane = job.swaps?.length || job.float32 ? 'altered' : 'standard';
  return (pools[lane] ??= workerPool(Math.min(MOST_WORKERS, navigator.hardwareConcurrency)));
}
