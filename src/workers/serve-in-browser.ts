import { holdLivenessLock } from './liveness-lock.ts';
import { handlerFor, type Message, type Service } from './service.ts';

/** Makes this worker answer a pool. Whatever the service throws has the pool replace it. */
export function serveInBrowser<Job, Task, Answer, News>(service: Service<Job, Task, Answer, News>): void {
  holdLivenessLock();
  // Taken now, before any reader code can replace it.
  const handle = handlerFor(service, postMessage.bind(self));
  addEventListener('message', ({ data }: MessageEvent<Message<Job, Task>>) => void handle(data).catch(reportError));
}
