import { holdLivenessLock } from './liveness-lock.ts';
import { handlerFor, type Message, type Service } from './service.ts';

/** Makes this worker answer a pool: the page's, or one at a port that it is sent. Whatever the service throws has the pool replace it. */
export function serveInBrowser<Job, Task, Answer, News>(service: Service<Job, Task, Answer, News>): void {
  holdLivenessLock();

  function serve(port: MessagePort): void {
    // Taken now, before any reader code can replace it.
    const handle = handlerFor(service, port.postMessage.bind(port));
    port.addEventListener('message', ({ data }: MessageEvent<Message<Job, Task> | MessagePort>) => {
      if (!(data instanceof MessagePort)) return void handle(data).catch(reportError);
      serve(data);
      data.start();
    });
  }
  serve(self as unknown as MessagePort);
}
