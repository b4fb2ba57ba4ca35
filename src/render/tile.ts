import { vec3 } from 'gl-matrix';
import type { Buffer } from '../tracer/buffers.ts';
import { accumulate } from '../tracer/sampling/sample-ray.ts';
import type { Tracer } from '../tracer/tracer.ts';
import { newVec3 } from '../tracer/vectors.ts';
import type { Message } from './pool.ts';

/** How many cells cover the image. With as many as it has pixels, they are its pixels. */
export interface Grid {
  columns: number;
  rows: number;
}

/** What a cell is stored as: RGBA bytes to look at, or its three raw values. */
export interface Formats {
  bytes: Uint8ClampedArray<ArrayBuffer>;
  floats: Float32Array<ArrayBuffer>;
}

/** Some of each cell's samples, to be added to those before them. */
export interface Instalment {
  first: number;
  end: number;
  /** The raw means so far, three to a cell. The tile updates them. */
  means: Formats['floats'];
}

/** A rectangle of a grid's cells. */
export interface Tile {
  grid: Grid;
  format: keyof Formats;
  left: number;
  top: number;
  width: number;
  height: number;
  /** Without one, all the samples are traced. */
  instalment?: Instalment | undefined;
}

export interface Totals {
  /** Time spent in the threads, added up. */
  ms: number;
  rays: number;
  /** The sum and the largest of the cells' first values. */
  sum: number;
  max: number;
}

export interface TracedTile extends Totals {
  data: Formats[keyof Formats];
  means: Formats['floats'] | undefined;
}

/** A job made ready to trace. */
export interface Program {
  tracer: Tracer;
  buffer: Buffer;
}

export function allocate(format: keyof Formats, cells: number): Formats[keyof Formats] {
  return format === 'bytes' ? new Uint8ClampedArray(4 * cells) : new Float32Array(3 * cells);
}

const value = newVec3();

export function traceTile({ tracer, buffer }: Program, tile: Tile): TracedTile {
  const start = performance.now();
  const raysBefore = tracer.rays;
  const { grid, left, top, width, height } = tile;
  const { sample, toColor, gamma = 1 } = buffer;
  const { encode } = tracer.stages;
  const { first = 0, end = buffer.averaged ? tracer.sampler.count : 1, means } = tile.instalment ?? {};
  const data = allocate(tile.format, width * height);
  const asBytes = tile.format === 'bytes';
  const pixelsAcross = tracer.camera.width / grid.columns;
  const pixelsDown = tracer.camera.height / grid.rows;
  tracer.sampler.spread = pixelsAcross;

  let cell = 0;
  let sum = 0;
  let max = -Infinity;
  for (let row = top; row < top + height; row++) {
    // On a finer or coarser grid, a cell is a pixel with a fractional number.
    const j = (row + 0.5) * pixelsDown - 0.5;
    for (let column = left; column < left + width; column++, cell++) {
      const i = (column + 0.5) * pixelsAcross - 0.5;
      if (end === 1) {
        sample(value, i, j, 0);
      } else {
        if (means) vec3.set(value, means[3 * cell]!, means[3 * cell + 1]!, means[3 * cell + 2]!);
        else vec3.zero(value);
        accumulate(value, sample, i, j, first, end);
      }
      means?.set(value, 3 * cell);
      sum += value[0];
      if (!(value[0] <= max)) max = value[0];

      if (asBytes) {
        toColor?.(value);
        data[4 * cell] = encode(value[0], gamma);
        data[4 * cell + 1] = encode(value[1], gamma);
        data[4 * cell + 2] = encode(value[2], gamma);
        data[4 * cell + 3] = 255;
      } else {
        data[3 * cell] = value[0];
        data[3 * cell + 1] = value[1];
        data[3 * cell + 2] = value[2];
      }
    }
  }
  return { data, means, sum, max, rays: tracer.rays - raysBefore, ms: performance.now() - start };
}

/** The worker's side of the pool: prepares each job once, then traces the tiles that follow it. */
export function tileServer<Job>(
  prepare: (job: Job) => Program | Promise<Program>,
  reply: (tile: TracedTile, transfer: ArrayBuffer[]) => void,
): (message: Message<Job, Tile>) => Promise<void> {
  let program: Program | undefined;
  return async ({ job, task }) => {
    if (job) program = await prepare(job);
    if (!program) throw new Error('A tile arrived before its job');
    const tile = traceTile(program, task);
    reply(tile, tile.means ? [tile.data.buffer, tile.means.buffer] : [tile.data.buffer]);
  };
}
