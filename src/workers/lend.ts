import { browserThreads } from './browser.ts';
import type { Spawn } from './pool.ts';
import type { Reply } from './service.ts';

// Firefox on a busy machine can hang when one worker starts another. So the page starts them all, and lends some out.

/** In the page: starts a worker that answers on the port that is returned, until the signal aborts. */
export function lendWorker(start: () => Worker, signal: AbortSignal, onError: (error: Error) => void): MessagePort {
  const [worker, { port1, port2 }] = [start(), new MessageChannel()];
  worker.postMessage(port1, [port1]);
  signal.addEventListener('abort', browserThreads(() => worker)({ onReply: () => undefined, onError }).stop);
  return port2;
}

/** In a worker: threads for a pool, one for each port. The page hears of their errors. */
export function borrowedThreads<Job, Task, Answer>(ports: MessagePort[]): Spawn<Job, Task, Answer> {
  const unused = [...ports];
  return ({ onReply }) => {
    const port = unused.pop() as MessagePort;
    port.onmessage = ({ data }: MessageEvent<Reply<Answer, never>>) => onReply(data);
    return { post: (message) => port.postMessage(message), stop: () => port.close() };
  };
}
