import type { Pool, Urgency } from '../workers/pool.ts';
import {
  allocate,
  type Formats,
  type Grid,
  type SampleRange,
  type Tile,
  type Totals,
  type TracedTile,
} from './tile.ts';

export type TilePool<Job> = Pool<Job, Tile, TracedTile>;

export interface Frame<Format extends keyof Formats = 'bytes'> extends Totals {
  width: number;
  height: number;
  data: Formats[Format];
}

export interface FrameOptions<Format> extends Urgency {
  grid: Grid;
  format: Format;
  /** About how many cells to put in a tile. A tile is always whole rows. */
  tileCells: number;
  /** Its means cover the whole grid. */
  range?: SampleRange | undefined;
  onProgress?: (fraction: number) => void;
}

/** Traces a whole grid on the pool. Rejects if the signal aborts before the last tile has started. */
export async function traceFrame<Job, Format extends keyof Formats>(
  pool: TilePool<Job>,
  job: Job,
  { grid, format, tileCells, range, onProgress, ...urgency }: FrameOptions<Format>,
): Promise<Frame<Format>> {
  const { columns, rows } = grid;
  const data = allocate(format, columns * rows) as Formats[Format];
  const frame = { width: columns, height: rows, data, ms: 0, rays: 0, sum: 0, max: -Infinity };
  const rowsPerTile = Math.max(1, Math.ceil(tileCells / columns));
  let nextRow = 0;
  let rowsDone = 0;

  async function traceTiles(): Promise<void> {
    while (nextRow < rows) {
      const top = nextRow;
      const height = Math.min(rowsPerTile, rows - top);
      nextRow += height;
      const part = range && {
        ...range,
        means: range.means.slice(3 * columns * top, 3 * columns * (top + height)),
      };
      const tile = await pool.run(job, { grid, format, left: 0, top, width: columns, height, range: part }, urgency);
      if (tile.means) range?.means.set(tile.means, 3 * columns * top);
      data.set(tile.data, top * (data.length / rows));
      frame.ms += tile.ms;
      frame.rays += tile.rays;
      frame.sum += tile.sum;
      frame.max = Math.max(frame.max, tile.max);
      rowsDone += height;
      onProgress?.(rowsDone / rows);
    }
  }

  // One tile waits behind those that each thread has, so that a thread that finishes finds this frame in the queue.
  await Promise.all(Array.from({ length: (pool.depth + 1) * pool.size }, traceTiles));
  return frame;
}

/**
 * Has each of a new pool's threads trace a few rays from all over the picture. The engine compiles only the branches that
 * it has seen taken, and without these would start again each time the rows reach something new.
 */
export async function rehearse<Job>(
  pool: TilePool<Job>,
  job: Job,
  { columns, rows }: Grid,
  format: keyof Formats,
): Promise<void> {
  const [width, height] = [Math.ceil(columns / 40), Math.ceil(rows / 40)];
  const tile = { grid: { columns: width, rows: height }, format, left: 0, top: 0, width, height };
  await Promise.all(Array.from({ length: pool.size }, () => pool.run(job, tile)));
}
