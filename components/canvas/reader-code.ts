import { signal } from '@preact/signals';
import type { ReaderCode } from '../../src/jobs/reader-code.ts';
import type { Pool } from '../../src/workers/pool.ts';

/** The listings that the reader has rewritten and set running. Every canvas on the page traces with them. */
export const pageCode = signal<ReaderCode[]>([]);

/** The worker for reader code. The editor brings it, so it is there whenever a job has any code. */
export const readerWorker: { pool?: Pool<never, never, unknown> } = {};

export function readerPool<Job, Task, Reply>(): Pool<Job, Task, Reply> {
  return readerWorker.pool as unknown as Pool<Job, Task, Reply>;
}

/** A task failed through the reader's code. The editor shows why, so nothing else need report it. */
export class ReaderFault extends Error {}
