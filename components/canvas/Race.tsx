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

interface Lane {
  label: string;
  job: Job;
}

/** Bars that compare the speeds of some jobs. */
export function Race({ lanes }: { lanes: Lane[] }): JSX.Element {
  const timings = useTimings(lanes.map(({ job }) => job));
  const best = Math.max(1, ...timings.rates);
  return (
    <div class="race">
      {lanes.map(({ label }, index) => {
        const rate = timings.rates[index];
        return (
          <div class="lane" key={index}>
            <span>{label}</span>
            <b>{rate === undefined ? m.canvas_race_waiting() : m.canvas_race_rate({ millions: brief(rate / 1e6) })}</b>
            <span class="bar" style={{ '--share': (rate ?? 0) / best }} />
          </div>
        );
      })}
      <RunAgain {...timings} />
    </div>
  );
}
