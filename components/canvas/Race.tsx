import { useSignal, useSignalEffect } from '@preact/signals';
import type { JSX } from 'preact';
import type { FigureJob } from '../../src/lessons/figure-job.ts';
import type { SwapName } from '../../src/lessons/swaps.ts';
import type { Tile } from '../../src/render/tile.ts';
import type { Scene } from '../../src/tracer/description.ts';
import { useFigure } from '../figure-state.ts';
import { brief } from '../state/format.ts';
import { strings } from '../strings.ts';
import { workerPool } from './pools.ts';

const SIDE = 400;
/** The first rounds warm the engine up, and the best round is the one least disturbed. */
const ROUNDS = 12;

/** Times the making of rays in a new worker, which no other stages have slowed. */
async function raysPerSecond(job: FigureJob): Promise<number> {
  const pool = workerPool(1);
  const tile: Tile = {
    grid: { columns: SIDE, rows: SIDE },
    format: 'floats',
    left: 0,
    top: 0,
    width: SIDE,
    height: SIDE,
  };
  try {
    const rounds = await Promise.all(Array.from({ length: ROUNDS }, () => pool.run(job, tile)));
    // Some browsers round their clocks to a millisecond.
    return (1000 * SIDE * SIDE) / Math.max(0.5, Math.min(...rounds.map(({ ms }) => ms)));
  } finally {
    pool.close();
  }
}

interface RaceProps {
  scene: Scene;
  runners: { name: string; swaps: SwapName[] }[];
}

/** Bars that compare ways of making rays, timed on the reader's device when they first come into view. */
export function Race({ scene, runners }: RaceProps): JSX.Element {
  const figure = useFigure();
  const rates = useSignal<number[]>();
  const running = useSignal(false);

  async function run(): Promise<void> {
    if (running.peek()) return;
    running.value = true;
    figure.setBusy(rates, true);
    const measured: number[] = (rates.value = []);
    try {
      for (const { swaps } of runners) {
        measured.push(await raysPerSecond({ scene, buffer: 'direction', swaps }));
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

  const best = Math.max(1, ...(rates.value ?? []));
  return (
    <div class="race">
      {runners.map(({ name }, index) => {
        const rate = rates.value?.[index];
        return (
          <div class="lane" key={name}>
            <span>{name}</span>
            <b>{rate === undefined ? strings.raceWaiting : strings.raceRate(brief(rate / 1e6))}</b>
            <span class="bar" style={{ '--share': (rate ?? 0) / best }} />
          </div>
        );
      })}
      <button type="button" class="button" aria-disabled={running.value} onClick={() => void run()}>
        {strings.raceRun}
      </button>
    </div>
  );
}
