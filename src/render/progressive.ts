import { traceFrame, type Frame, type TilePool } from './frame.ts';
import type { Grid, SampleRange } from './tile.ts';

export interface Picture<Job> {
  pool: TilePool<Job>;
  job: Job;
  /** The grids to refine through, ending with the finest. */
  grids: [Grid, ...Grid[]];
  /** How many samples to gather on the finest grid. */
  samples?: number;
  /** The first frame has at least this many, however slow it is. */
  fewestCells?: number;
}

export interface Progress {
  /** Samples in each cell so far. */
  samples: number;
  final: boolean;
}

export interface FrameSink {
  /** Receives whole frames only, each from a picture no older than the last. */
  paint: (frame: Frame, progress: Progress) => void;
  fail: (error: unknown) => void;
  /** From 0 to 1: which of several pictures should go first. It is 0 off screen. */
  rank: () => number;
  /** Whether a pointer is down, so that more changes are likely. */
  held?: () => boolean;
}

interface Pass {
  grid: Grid;
  range?: SampleRange;
  last: boolean;
}

/** The first frame must leave time, within one screen refresh, for the page to repaint. */
const FIRST_FRAME_MS = 3.5;
/** After a change, all but the first frames of what is on screen waits for this long a pause, in case it is a drag. */
export const PAUSE_MS = 35;
/** A slider with few stops changes only now and then, so while a pointer is down, the pause is this long. */
const HELD_PAUSE_MS = 200;
/** A thread cannot be interrupted, so this is how long a new change may have to wait for one. */
const TILE_MS = 4;
const FEWEST_CELLS = 600;
/** The first frame keeps its size until that is off by this share. */
const STEADY = 0.15;
const MOST_SAMPLES_PER_PASS = 8;

function cellsIn(grid: Grid): number {
  return grid.columns * grid.rows;
}

/** Waits, but no longer than until the signal aborts. */
function pause(ms: number, signal: AbortSignal): Promise<void> {
  return new Promise((resume) => {
    setTimeout(resume, ms);
    signal.addEventListener('abort', () => resume());
  });
}

/**
 * One sample on each grid, then ever more on the last. Passes are made as they are reached, since
 * a drag abandons most pictures after the first, and the means of a fine grid are large.
 */
function* passesThrough(grids: Grid[], samples: number): Generator<Pass> {
  for (const grid of grids) {
    const finest = grid === grids.at(-1);
    if (samples === 1) {
      yield { grid, last: finest };
      continue;
    }
    const means = new Float32Array(3 * cellsIn(grid));
    for (let first = 0; first < (finest ? samples : 1);) {
      const end = Math.min(samples, first + Math.max(1, Math.min(first, MOST_SAMPLES_PER_PASS)));
      yield { grid, range: { first, end, means }, last: finest && end === samples };
      first = end;
    }
  }
}

/** Keeps a canvas up with a changing picture: a quick coarse frame first, then finer ones. */
export class ProgressiveRender<Job> {
  readonly #sink: FrameSink;
  #msPerSample = 0.001;
  /** The last first frame's width, as a share of its picture's first grid. */
  #scale = 0;
  #waiting: Picture<Job> | undefined;
  #refining = new AbortController();
  #running = false;
  #changedAt = -Infinity;

  constructor(sink: FrameSink) {
    this.#sink = sink;
  }

  /** Drops whatever is being refined, and shows this picture instead. With none, it just stops. */
  show(picture?: Picture<Job>): void {
    this.#changedAt = performance.now();
    this.#waiting = picture;
    this.#refining.abort();
    if (!this.#running) void this.#run();
  }

  async #run(): Promise<void> {
    this.#running = true;
    for (let picture = this.#waiting; picture; picture = this.#waiting) {
      this.#waiting = undefined;
      const { signal } = (this.#refining = new AbortController());
      try {
        await this.#refine(picture, signal);
      } catch (error) {
        if (!signal.aborted) this.#sink.fail(error);
      }
    }
    this.#running = false;
  }

  async #refine(
    { pool, job, grids, samples = 1, fewestCells = FEWEST_CELLS }: Picture<Job>,
    signal: AbortSignal,
  ): Promise<void> {
    const pauseBefore = this.#sink.rank() > 0 ? 1 : 0;
    if (pauseBefore === 0 && !(await this.#stillAfterPause(signal))) return;

    // The page needs a core of its own to show the first frame in time.
    const threads = Math.max(1, pool.size - 1);
    let pass = 0;
    for (const { grid, range, last } of passesThrough(this.#plan(grids, threads, fewestCells), samples)) {
      const { first = 0, end = 1 } = range ?? {};
      const urgency = -pass;
      // The first pass always finishes. Otherwise a fast drag would cancel every frame, and none would show.
      const frame = await traceFrame(pool, job, {
        grid,
        range,
        format: 'bytes',
        tileCells: pass === 0 ? cellsIn(grid) / threads : TILE_MS / this.#msPerSample / (end - first),
        rank: () => this.#sink.rank() + urgency,
        signal: pass === 0 ? undefined : signal,
      });
      this.#msPerSample = Math.max(1e-6, (this.#msPerSample + frame.ms / cellsIn(grid) / (end - first)) / 2);
      if (pass > 0 && signal.aborted) return;
      this.#sink.paint(frame, { samples: end, final: last && !signal.aborted });
      if (last || signal.aborted) return;
      if (++pass === pauseBefore && !(await this.#stillAfterPause(signal))) return;
    }
  }

  /** Waits out the pause after the latest change. False if another change came meanwhile. */
  async #stillAfterPause(signal: AbortSignal): Promise<boolean> {
    await pause(this.#changedAt + PAUSE_MS - performance.now(), signal);
    while (!signal.aborted && this.#sink.held?.() && performance.now() < this.#changedAt + HELD_PAUSE_MS)
      await pause(PAUSE_MS, signal);
    return !signal.aborted;
  }

  /** Puts the finest grid that can be traced at once in front of the others. */
  #plan(grids: Picture<Job>['grids'], threads: number, fewestCells: number): Grid[] {
    const affordable = Math.max(fewestCells, (FIRST_FRAME_MS * threads) / this.#msPerSample);
    const [first] = grids;
    const wanted = Math.sqrt(affordable / cellsIn(first));
    // A canvas that keeps its size needs no new memory and no layout.
    if (Math.abs(wanted / this.#scale - 1) > STEADY) this.#scale = wanted;
    const scale = this.#scale;
    if (scale > 0.9) return grids;
    return [{ columns: Math.ceil(first.columns * scale), rows: Math.ceil(first.rows * scale) }, ...grids];
  }
}
