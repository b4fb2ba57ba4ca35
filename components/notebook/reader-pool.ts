import type { Problem, ReaderCode } from '../../src/jobs/reader-code.ts';
import type { ReaderAnswer, ReaderJob, ReaderTask } from '../../src/reader-code/service.ts';
import { browserThreads } from '../../src/workers/browser.ts';
import { Pool } from '../../src/workers/pool.ts';
import { ReaderFault, readerWorker } from '../canvas/reader-code.ts';

const PATIENCE_MS = 2000;

const listeners = new Map<string, (problem: Problem) => void>();
/** Code that has failed once is not run again, or each waiting canvas would sit out the same endless loop. */
const failed = new WeakSet<ReaderCode>();

/** Tells the owner of some code whenever it fails, in any task. */
export function onProblem(id: string, listener: (problem: Problem) => void): void {
  listeners.set(id, listener);
}

const spawn = browserThreads<ReaderJob, ReaderTask, ReaderAnswer | { problem: Problem }, 'started'>(
  () => new Worker(new URL('../../src/reader-code/reader.worker.ts', import.meta.url), { type: 'module' }),
);

/** One worker, which runs nothing but reader code, and is replaced when that fails or will not end. */
export const pool = new Pool<ReaderJob, ReaderTask, ReaderAnswer>(1, ({ onReply, onError }) => {
  let running: ReaderCode[] = [];
  let timer: ReturnType<typeof setTimeout> | undefined;

  function fail(problem: Problem): void {
    for (const code of running.filter(({ id }) => (problem.id ?? id) === id)) {
      failed.add(code);
      listeners.get(code.id)?.(problem);
    }
    onError(new ReaderFault(problem.kind));
  }

  const thread = spawn({
    onReply(reply) {
      clearTimeout(timer);
      if ('news' in reply) timer = setTimeout(() => fail({ kind: 'endless' }), PATIENCE_MS);
      else if (reply.answer && 'problem' in reply.answer) fail(reply.answer.problem);
      else onReply({ answer: reply.answer });
    },
    onError: ({ message }) => fail(message ? { kind: 'thrown', text: message } : { kind: 'no-worker' }),
  });

  return {
    post(message) {
      running = message.job?.code ?? running;
      if (running.some((code) => failed.has(code))) queueMicrotask(() => onError(new ReaderFault()));
      else thread.post(message);
    },
    stop() {
      clearTimeout(timer);
      thread.stop();
    },
  };
});

readerWorker.pool = pool as never;
