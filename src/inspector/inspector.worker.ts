import type { Job } from '../jobs/job.ts';
import { serveInBrowser } from '../workers/serve-in-browser.ts';
import { inspect, type Spot } from './inspect.ts';

serveInBrowser((job: Job) => (spot: Spot) => inspect(job, spot));
