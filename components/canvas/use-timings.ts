import { useSignal, useSignalEffect } from '@preact/signals';
import type { Job } from '../../src/jobs/job.ts';
import type { Tile } from '../../src/render/tile.ts';
import { useFigure } from '../figure-state.ts';
import { poolsAtRest, tilePool } from './pools.ts';

/** A round must last this long for a coarse clock to time it. */
const ROUND_MS = 8;
/** Long enough for the engine to compile the job. The best round is the one least disturbed. */
const TOTAL_MS = 200;

/** Times a job in a new worker, which no other stages have slowed. The picture grows until it can be timed. */
async function pixelsPerSecond(job: Job): Promise<number> {
  const pool = tilePool(job, 1);
  try {
    let best = 0;
    for (let side = 8, spent = 0; spent < TOTAL_MS;) {
      const tile: Tile = {
        grid: { columns: side, rows: side },
        format: 'floats',
        left: 0,
        top: 0,
        width: side,
        height: side,
      };
      const { ms } = await pool.run(job, tile);
      if (ms < ROUND_MS) {
        side = Math.ceil(1.5 * side);
      } else {
        spent += ms;
        best = Math.max(best, (1000 * side * side) / ms);
      }
    }
    return best;
  } finally {
    pool.close();
  }
}

export interface Timings {
  /** Pixels per second, for the jobs that have been timed so far. */
  rates: number[];
  running: boolean;
  run: () => void;
}

/** Times some jobs on the reader's device, when their figure first comes into view. */
export function useTimings(jobs: Job[]): Timings {
  const figure = useFigure();
  const rates = useSignal<number[]>();
  const running = useSignal(false);

  async function run(): Promise<void> {
    if (running.peek()) return;
    running.value = true;
    figure.setBusy(rates, true);
    const measured: number[] = (rates.value = []);
    try {
      for (const job of jobs) {
        await poolsAtRest();
        measured.push(await pixelsPerSecond(job));
        rates.value = [...measured];
      }
    } finally {
      running.value = false;
      figure.setBusy(rates, false);
    }
  }

  useSignalEffect(() => {
    if (figure.visible.value && !rates.peek()) void run();
  });
  return { rates: rates.value ?? [], running: running.value, run: () => void run() };
}
