/** `job` is left out when the thread still holds it from its last task. */
export interface Message<Job, Task> {
  job?: Job;
  task: Task;
}

/** Any amount of news may come before a task's one answer. */
export type Reply<Answer, News> = { answer: Answer } | { news: News };

/** What a worker does: it prepares each job once, and gives the function that answers that job's tasks. */
export type Service<Job, Task, Answer, News = never> = (
  job: Job,
) => Answerer<Task, Answer, News> | Promise<Answerer<Task, Answer, News>>;

type Answerer<Task, Answer, News> = (task: Task, report: (news: News) => void) => Answer | Promise<Answer>;

/**
 * Turns a service into a handler of messages. Each waits until the last has been answered, since the pool counts on
 * their order. `post` should copy a reply, not transfer it: after one transfer, V8 checks every typed array on every
 * access.
 */
export function handlerFor<Job, Task, Answer, News>(
  service: Service<Job, Task, Answer, News>,
  post: (reply: Reply<Answer, News>) => void,
): (message: Message<Job, Task>) => Promise<void> {
  let answerer: Answerer<Task, Answer, News>;
  let last = Promise.resolve();
  return (message) =>
    (last = last.then(async () => {
      if ('job' in message) answerer = await service(message.job);
      post({ answer: await answerer(message.task, (news) => post({ news })) });
    }));
}
