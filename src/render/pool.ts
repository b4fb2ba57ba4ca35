/** A worker thread, in a browser or in Node. */
export interface Thread<Message> {
  post: (message: Message) => void;
  stop: () => void;
}

export interface ThreadEvents<Reply> {
  onReply: (reply: Reply) => void;
  onError: (error: Error) => void;
}

/** `job` is left out when the thread still holds it from its last task. */
export interface Message<Job, Task> {
  job?: Job;
  task: Task;
}

export interface Urgency {
  /** Read whenever a thread is free. The highest goes first, and the oldest among equals. */
  rank?: () => number;
  /** Withdraws the task, unless a thread has already started on it. */
  signal?: AbortSignal | undefined;
}

interface Entry<Job, Task, Reply> extends Urgency {
  job: Job;
  task: Task;
  resolve: (reply: Reply) => void;
  reject: (error: unknown) => void;
}

interface Slot<Job, Task, Reply> {
  thread?: Thread<Message<Job, Task>> | undefined;
  job?: Job | undefined;
  /** What the thread has been sent and has not answered, oldest first. */
  sent: Entry<Job, Task, Reply>[];
}

/** Hands tasks to a fixed number of threads. A thread starts when first needed, and again after a crash. */
export class Pool<Job, Task, Reply> {
  readonly size: number;
  readonly depth: number;
  readonly #spawn: (events: ThreadEvents<Reply>) => Thread<Message<Job, Task>>;
  readonly #slots: Slot<Job, Task, Reply>[];
  #queue: Entry<Job, Task, Reply>[] = [];

  /** With a `depth` of 2, a thread never waits for its next task, but an urgent one has two ahead of it. */
  constructor(size: number, spawn: (events: ThreadEvents<Reply>) => Thread<Message<Job, Task>>, depth = 1) {
    this.size = size;
    this.depth = depth;
    this.#spawn = spawn;
    this.#slots = Array.from({ length: size }, () => ({ sent: [] }));
  }

  get busy(): boolean {
    return this.#slots.some((slot) => slot.sent.length > 0);
  }

  run(job: Job, task: Task, urgency: Urgency = {}): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#queue.push({ job, task, ...urgency, resolve, reject });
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

  #takeMostUrgent(): Entry<Job, Task, Reply> | undefined {
    this.#queue = this.#queue.filter(({ signal, reject }) => {
      if (signal?.aborted) reject(signal.reason);
      return !signal?.aborted;
    });
    const ranks = this.#queue.map((entry) => entry.rank?.() ?? 0);
    return this.#queue.splice(ranks.indexOf(Math.max(...ranks)), 1)[0];
  }

  #start(slot: Slot<Job, Task, Reply>): Thread<Message<Job, Task>> {
    return this.#spawn({
      onReply: (reply) => {
        slot.sent.shift()?.resolve(reply);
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

/** A thread's side: has each message wait until the last has been answered, since the pool counts on their order. */
export function inTurn<Given>(answer: (message: Given) => Promise<void>): (message: Given) => Promise<void> {
  let last = Promise.resolve();
  return (message) => (last = last.then(() => answer(message)));
}
