import type { Message, Reply } from './service.ts';

/** A worker thread, in a browser or in Node. */
export interface Thread<Job, Task> {
  post: (message: Message<Job, Task>) => void;
  stop: () => void;
}

export interface ThreadEvents<Answer, News> {
  onReply: (reply: Reply<Answer, News>) => void;
  /** The thread has thrown or died. */
  onError: (error: Error) => void;
}

export type Spawn<Job, Task, Answer, News = never> = (events: ThreadEvents<Answer, News>) => Thread<Job, Task>;

export interface Urgency {
  /** Read whenever a thread is free. The highest goes first, and the oldest among equals. */
  rank?: () => number;
  /** Withdraws the task, unless a thread has already started on it. */
  signal?: AbortSignal | undefined;
}

interface RunOptions<News> extends Urgency {
  /** Hears what the thread reports while it is at the task. */
  onNews?: (news: News) => void;
}

interface Entry<Job, Task, Answer, News> extends RunOptions<News> {
  job: Job;
  task: Task;
  resolve: (answer: Answer) => void;
  reject: (error: unknown) => void;
}

interface Slot<Job, Task, Answer, News> {
  thread?: Thread<Job, Task> | undefined;
  job?: Job | undefined;
  /** What the thread has been sent and has not answered, oldest first. */
  sent: Entry<Job, Task, Answer, News>[];
}

/** Hands tasks to a fixed number of threads. A thread starts when first needed, and again after a crash. */
export class Pool<Job, Task, Answer, News = never> {
  readonly size: number;
  readonly depth: number;
  readonly #spawn: Spawn<Job, Task, Answer, News>;
  readonly #slots: Slot<Job, Task, Answer, News>[];
  #queue: Entry<Job, Task, Answer, News>[] = [];

  /** With a `depth` of 2, a thread never waits for its next task, but an urgent one has two ahead of it. */
  constructor(size: number, spawn: Spawn<Job, Task, Answer, News>, depth = 1) {
    this.size = size;
    this.depth = depth;
    this.#spawn = spawn;
    this.#slots = Array.from({ length: size }, () => ({ sent: [] }));
  }

  get busy(): boolean {
    return this.#slots.some((slot) => slot.sent.length > 0);
  }

  run(job: Job, task: Task, options: RunOptions<News> = {}): Promise<Answer> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ job, task, ...options, resolve, reject });
      this.#dispatch();
    });
  }

  close(): void {
    this.#queue = [];
    for (const slot of this.#slots) slot.thread?.stop();
  }

  #dispatch(): void {
    for (const slot of this.#slots.toSorted((a, b) => a.sent.length - b.sent.length)) {
      const entry = slot.sent.length >= this.depth ? undefined : this.#takeMostUrgent();
      if (!entry) continue;
      const { job, task } = entry;
      slot.sent.push(entry);
      slot.thread ??= this.#start(slot);
      slot.thread.post(slot.job === job ? { task } : { job, task });
      slot.job = job;
    }
  }

  #takeMostUrgent(): Entry<Job, Task, Answer, News> | undefined {
    this.#queue = this.#queue.filter(({ signal, reject }) => {
      if (signal?.aborted) reject(signal.reason);
      return !signal?.aborted;
    });
    const ranks = this.#queue.map((entry) => entry.rank?.() ?? 0);
    return this.#queue.splice(ranks.indexOf(Math.max(...ranks)), 1)[0];
  }

  #start(slot: Slot<Job, Task, Answer, News>): Thread<Job, Task> {
    return this.#spawn({
      onReply: (reply) => {
        if ('news' in reply) return slot.sent[0]?.onNews?.(reply.news);
        slot.sent.shift()?.resolve(reply.answer);
        this.#dispatch();
      },
      onError: (error) => {
        for (const { reject } of slot.sent.splice(0)) reject(error);
        slot.thread?.stop();
        slot.thread = slot.job = undefined;
        this.#dispatch();
      },
    });
  }
}
