import type { JSX } from 'preact';
import type { Job } from '../../src/jobs/job.ts';
import * as m from '../../src/messages/messages.js';
import { brief } from '../state/format.ts';
import { useTimings, type Timings } from './use-timings.ts';

export function RunAgain({ running, run }: Timings): JSX.Element {
  return (
    <button type="button" class="button run-again" aria-disabled={running} onClick={run}>
      {m.canvas_race_run()}
    </button>
  );
}

/** Bars that compare the speeds of some jobs, each named by its key. */
export function Race({ jobs }: { jobs: Record<string, Job> }): JSX.Element {
  const timings = useTimings(Object.values(jobs));
  const best = Math.max(1, ...timings.rates);
  return (
    <div class="race">
      {Object.keys(jobs).map((name, index) => {
        const rate = timings.rates[index];
        return (
          <div class="lane" key={name}>
            <span>{name}</span>
            <b>{rate === undefined ? m.canvas_race_waiting() : m.canvas_race_rate({ millions: brief(rate / 1e6) })}</b>
            <span class="bar" style={{ '--share': (rate ?? 0) / best }} />
          </div>
        );
      })}
      <RunAgain {...timings} />
    </div>
  );
}
