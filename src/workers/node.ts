import { parentPort, Worker } from 'node:worker_threads';
import type { Spawn } from './pool.ts';
import { handlerFor, type Message, type Service } from './service.ts';

/** What tracing allocates is gone at once, so a larger nursery would only keep the garbage of preparing a scene. */
const resourceLimits = { maxYoungGenerationSizeMb: 6 };

/** `file` is a compiled worker that calls `serveInNode`. */
export function nodeThreads<Job, Task, Answer>(file: URL): Spawn<Job, Task, Answer> {
  return ({ onReply, onError }) => {
    const worker = new Worker(file, { resourceLimits }).on('message', onReply).on('error', onError);
    return { post: (message) => worker.postMessage(message), stop: () => void worker.terminate() };
  };
}

/** Makes this thread answer a pool. Whatever the service throws ends it. */
export function serveInNode<Job, Task, Answer>(service: Service<Job, Task, Answer>): void {
  const handle = handlerFor(service, (reply) => parentPort?.postMessage(reply));
  parentPort?.on('message', (message: Message<Job, Task>) => void handle(message));
}
