import { availableParallelism, totalmem } from 'node:os';
import { nodeThreads } from '../workers/node.ts';
import { Pool } from '../workers/pool.ts';
import type { JobAssets } from '../jobs/assets.ts';
import type { Scene } from '../tracer/description.ts';

export const MOST_THREADS = 256;
/** A thread has its next task waiting while it works. */
const DEPTH = 2;

/** Every thread holds the scene's objects for itself. Meshes are shared, but not the wide forms of their trees. */
const BYTES = { perThread: 40e6, perObject: 1400, perTriangle: 40, forAllCopies: 600e6 };

/** One for each core, but no more than a quarter of the memory holds, and fewer for a scene of very many objects or triangles. */
export function defaultThreads(
  { objects, meshes = [] }: Pick<Scene, 'objects'> & JobAssets,
  cores = availableParallelism(),
): number {
  const triangles = meshes.reduce((sum, { data }) => sum + data.bvh.itemCount, 0);
  const copy = BYTES.perObject * objects.length + BYTES.perTriangle * triangles;
  const memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const affordable = Math.min(memory / 4 / (BYTES.perThread + copy), BYTES.forAllCopies / copy);
  return Math.max(1, Math.min(MOST_THREADS, cores, Math.floor(affordable)));
}

/** `file` is a compiled worker, which the build puts beside the compiled command. */
export function threadPool<Job, Task, Answer>(size: number, file: string): Pool<Job, Task, Answer> {
  return new Pool(size, nodeThreads(new URL(file, import.meta.url)), DEPTH);
}
