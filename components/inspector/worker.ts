import type { FigureJob } from '../../src/lessons/figure-job.ts';
import { inspect, type Spot } from '../../src/lessons/inspect/inspect.ts';
import type { Message } from '../../src/render/pool.ts';

let job: FigureJob | undefined;

addEventListener('message', ({ data }: MessageEvent<Message<FigureJob, Spot>>) => {
  job = data.job ?? job;
  if (job) inspect(job, data.task).then((inspection) => postMessage(inspection), reportError);
});
