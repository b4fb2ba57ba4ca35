import { watchLivenessLock } from './liveness-lock.ts';
import { Pool, type Spawn } from './pool.ts';
import type { Reply } from './service.ts';

const MOST_WORKERS = 6;
export const WORKERS = Math.min(MOST_WORKERS, import.meta.env.SSR ? 1 : navigator.hardwareConcurrency);

/** `start` makes a worker that calls `serveInBrowser`. `portsOf` names the ports in a task, which must be handed over. */
export function browserThreads<Job, Task, Answer, News = never>(
  start: () => Worker,
  portsOf: (task: Task) => MessagePort[] = () => [],
): Spawn<Job, Task, Answer, News> {
  return ({ onReply, onError }) => {
    const worker = start();
    let stopped = false;
    const fail = (message: string): void => {
      if (!stopped) onError(new Error(message));
    };
    worker.onmessage = ({ data }: MessageEvent<Reply<Answer, News> | string>) =>
      typeof data === 'string' ? watchLivenessLock(data, () => fail('')) : onReply(data);
    worker.onerror = (event) => fail(event instanceof ErrorEvent ? event.message : '');
    return {
      post: (message) => worker.postMessage(message, portsOf(message.task)),
      stop() {
        stopped = true;
        worker.terminate();
      },
    };
  };
}

/** Runs one task in a worker of its own, which is ended afterwards, or as soon as the signal aborts. */
export async function runOnce<Job, Task, Answer, News = never>(
  spawn: Spawn<Job, Task, Answer, News>,
  job: Job,
  task: Task,
  { signal, onNews = () => undefined }: { signal?: AbortSignal; onNews?: (news: News) => void } = {},
): Promise<Answer> {
  const pool = new Pool(1, spawn);
  signal?.addEventListener('abort', () => pool.close());
  return pool.run(job, task, { onNews }).finally(() => pool.close());
}
